-- The scenes in LÖVE. BATCH=1 uses SpriteBatch and Text objects.
local ffi, scene, g, floor = require("ffi"), require("scene"), love.graphics, math.floor
ffi.cdef("void glFinish(void);")
local gl = ffi.load(({ Windows = "opengl32", OSX = "OpenGL.framework/OpenGL" })[ffi.os] or "libGL.so.1")
local batched, last, half = os.getenv("BATCH") == "1", scene.count - 1, scene.side / 2
io.stdout:setvbuf("line")

function love.errorhandler(message)
  print(debug.traceback(message))
  os.exit(1)
end

g.setDefaultFilter((scene.name == "units" or os.getenv("FILTER") == "linear") and "linear" or "nearest")
local bodies, images = scene.scatter(), {}
for image = 0, scene.name == "textures" and 63 or 0 do
  local data = love.image.newImageData(scene.side, scene.side)
  data:mapPixel(function(x, y) return scene.pixel(image, x, y) end)
  images[image] = g.newImage(data)
end

-- Returns the function that draws text number `index`, after changing it if a new text is given.
local function writer(size)
  local font = g.newFont(love.filesystem.newFileData(io.open(os.getenv("FONT"), "rb"):read("*a"), "font.ttf"), size)
  g.setFont(font)
  local texts = {}
  for index = 0, last do
    texts[index] = batched and g.newText(font, scene.text(index, 0)) or scene.text(index, 0)
  end
  return function(index, x, y, changed)
    if not batched then return g.print(changed or texts[index], floor(x), floor(y)) end
    if changed then texts[index]:set(changed) end
    g.draw(texts[index], floor(x), floor(y))
  end
end

-- Each of these prepares a scene, and returns the function that draws a frame of it.
local scenes = {}

function scenes.bunnies()
  local image, batch = images[0], batched and g.newSpriteBatch(images[0], scene.count, "stream")
  return function()
    if batch then batch:clear() end
    local put, into = batch and batch.add or g.draw, batch or image
    for index = 0, last do put(into, bodies[index].x - half, bodies[index].y - half) end
    if batch then g.draw(batch) end
  end
end

function scenes.particles()
  local image, batch = images[0], batched and g.newSpriteBatch(images[0], scene.count, "stream")
  return function()
    if batch then batch:clear() end
    local put, into, tint = batch and batch.add or g.draw, batch or image, batch and batch.setColor or g.setColor
    for index = 0, last do
      local b = bodies[index]
      if batch then tint(batch, b.r, b.g, b.b) else tint(b.r, b.g, b.b) end
      put(into, b.x, b.y, b.angle, 1, 1, half, half)
    end
    if batch then g.draw(batch) end
  end
end

function scenes.textures()
  return function()
    for index = 0, last do g.draw(images[index % 64], bodies[index].x - half, bodies[index].y - half) end
  end
end

function scenes.text()
  local write = writer(16)
  return function(frame)
    for index = 0, last do
      write(index, bodies[index].x, bodies[index].y, index < scene.changing_labels and scene.text(index, frame))
    end
  end
end

-- The tiles in view are kept in a batch, which is filled again when the view crosses into another cell.
function scenes.tilemap()
  local quads, batch, column, row = {}, g.newSpriteBatch(images[0], 81 * 46 * scene.layers), nil, nil
  for tile = 0, 63 do quads[tile] = g.newQuad(tile % 8 * 16, floor(tile / 8) * 16, 16, 16, 128, 128) end
  return function(frame)
    local left, top = scene.scroll(frame)
    if column ~= floor(left / 16) or row ~= floor(top / 16) then
      column, row = floor(left / 16), floor(top / 16)
      batch:clear()
      for layer = 0, scene.layers - 1 do
        for y = row, row + 45 do
          for x = column, column + 80 do
            local tile = scene.tile_at(layer, x, y)
            if tile then batch:add(quads[tile], x * 16, y * 16) end
          end
        end
      end
    end
    g.draw(batch, -left, -top)
  end
end

function scenes.units()
  local write = writer(12)
  return function()
    for index = 0, last do
      local b = bodies[index]
      g.draw(images[0], b.x - half, b.y - half)
      g.setColor(0.25, 0, 0)
      g.rectangle("fill", b.x - 16, b.y + 17, 32, 4)
      g.setColor(0, 1, 0)
      g.rectangle("fill", b.x - 16, b.y + 17, floor(b.r * 255 / 8) + 1, 4)
      g.setColor(1, 1, 1)
      write(index, b.x - 16, b.y + 22)
    end
  end
end

-- Rough lines are LÖVE's faster kind. They have no soft edge.
function scenes.shapes()
  g.setLineStyle("rough")
  g.setLineWidth(2)
  return function()
    for index = 0, last do
      local b = bodies[index]
      g.setColor(b.r, b.g, b.b)
      if index % 2 == 0 then
        g.line(b.x, b.y, b.x + 20 * b.speed_x, b.y + 20 * b.speed_y)
      else
        g.circle("fill", b.x, b.y, floor(b.g * 255 / 32) + 3)
      end
    end
  end
end

function love.run()
  local draw, seconds = scenes[scene.name](), tonumber(os.getenv("SECS") or "3")
  local canvas = os.getenv("OFFSCREEN") == "1" and g.newCanvas(scene.width, scene.height) or nil
  local frame, samples, total, first, previous = 0, {}, 0, nil, nil
  while #samples < 5 or total < seconds do
    love.event.pump()
    g.setCanvas(canvas)
    g.clear(0, 0, 0, 1)
    g.setColor(1, 1, 1)
    scene.step(bodies)
    draw(frame)
    g.setCanvas()
    g.present()
    gl.glFinish()
    local now = love.timer.getTime()
    frame = frame + 1
    if not first then
      print("FIRST")
      first = now
    elseif frame > 3 and previous - first > seconds / 3 then
      samples[#samples + 1], total = (now - previous) * 1e3, total + now - previous
    end
    previous = now
  end
  table.sort(samples)
  local median, mean = samples[floor(#samples / 2) + 1], total * 1e3 / #samples
  print(("RESULT median=%.3f mean=%.3f frames=%d"):format(median, mean, #samples))
  if canvas and os.getenv("SHOT") then
    io.open(os.getenv("SHOT"), "wb"):write(canvas:newImageData():encode("png"):getString())
  end
  os.exit(0)
end
