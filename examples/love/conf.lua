---@param settings table
function love.conf(settings)
  settings.identity = "puzzle-paint"
  settings.window.title = "Paint by Pairs"
  settings.window.width, settings.window.height = 800, 700
  settings.window.resizable = true
  settings.modules.audio, settings.modules.sound = false, false
end
