function love.conf(settings)
    settings.window.width, settings.window.height = 640, 360
    settings.window.vsync = 0
    settings.modules.audio, settings.modules.joystick = false, false
end
