-- What the scenes hold, as in examples/examples/bench_scenes/scene.rs.
local ffi = require("ffi")
local floor = math.floor
ffi.cdef("typedef struct { double x, y, speed_x, speed_y, angle, r, g, b; } Body;")

local scene = { width = 1280, height = 720, tile = 16, layers = 4, changing_labels = 50 }
scene.name, scene.count = os.getenv("SCENE") or "bunnies", tonumber(os.getenv("N") or "10000")
scene.side = ({ bunnies = 32, units = 32, particles = 4, tilemap = 128 })[scene.name] or 16

function scene.pixel(image, x, y)
  local function out(side)
    return math.sqrt(((x % side + 0.5) / side * 2 - 1) ^ 2 + ((y % side + 0.5) / side * 2 - 1) ^ 2)
  end
  local function disc(side) return out(side) <= 1 and 1 or 0 end
  local function color(number, alpha)
    return number % 4 / 3, floor(number / 4) % 4 / 3, floor(number / 16) / 3, alpha
  end
  if scene.name == "particles" then return 1, 1, 1, 1 end
  if scene.name == "textures" then return color(image, disc(16)) end
  if scene.name == "tilemap" then
    local tile = floor(y / 16) * 8 + floor(x / 16)
    return color(tile, tile < 16 and 1 or disc(16))
  end
  local alpha = scene.name == "units" and math.max(0, math.min(1, (1 - out(32)) * 4)) or disc(32)
  return x * 8 / 255, y * 8 / 255, 200 / 255, alpha
end

function scene.tile_at(layer, x, y)
  local noise = (x * 7919 + y * 104729 + layer * 15485863) % 65521
  noise = noise * noise % 65521
  return floor(noise / 16) % 2 ^ layer == 0 and 16 * layer + noise % 16
end

function scene.scroll(frame)
  local function along(speed, screen)
    local room = math.max(scene.count * scene.tile - screen, 1)
    return math.abs(frame * speed % (2 * room) - room)
  end
  return along(3, scene.width), along(2, scene.height)
end

function scene.text(index, frame)
  if scene.name == "units" then return ({ "Archer", "Knight", "Mage", "Scout" })[index % 4 + 1] .. " " .. index end
  return ("unit %03d hp %08d"):format(index, (frame * 7919 + index * 104729) % 1e8)
end

function scene.scatter()
  local seed, bodies = 1, ffi.new("Body[?]", scene.count)
  local function random()
    seed = (seed * 1664525 + 1013904223) % 4294967296
    return seed / 4294967296
  end
  for index = 0, scene.count - 1 do
    local b = bodies[index]
    b.x, b.y, b.speed_x, b.speed_y = random() * scene.width, random() * scene.height, random() * 4 - 2, random() * 4 - 2
    b.angle, b.r, b.g, b.b = random() * 2 * math.pi, random(), random(), random()
  end
  return bodies
end

function scene.step(bodies)
  for index = 0, scene.count - 1 do
    local b = bodies[index]
    b.x, b.y, b.angle = b.x + b.speed_x, b.y + b.speed_y, b.angle + 0.02
    if b.x < 0 or b.x > 1280 then b.speed_x = -b.speed_x end
    if b.y < 0 or b.y > 720 then b.speed_y = -b.speed_y end
  end
end

return scene
