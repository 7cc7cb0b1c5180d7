function love.conf(t)
  t.window.width, t.window.height, t.window.vsync, t.window.msaa = 1280, 720, 0, 0
  -- Showing a frame also recycles LÖVE's buffers, so offscreen it still shows a tiny window.
  if os.getenv("OFFSCREEN") == "1" then t.window.width, t.window.height = 16, 16 end
  t.modules.audio, t.modules.sound, t.modules.joystick, t.modules.physics = false, false, false, false
end
