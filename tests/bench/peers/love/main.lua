-- The scenes of ../scenes.hpp in LÖVE, batched and culled by hand: love FOLDER SCENE FRAMES PICTURE

local ffi = require("ffi")
local graphics, floor, abs = love.graphics, math.floor, math.abs

local width, height, side = 640, 360, 16
local sprite_count, radians_a_degree = 100000, math.pi / 180

local function image(name, filter)
    local bytes = assert(io.open(name, "rb")):read("*a")
    local loaded = graphics.newImage(love.filesystem.newFileData(bytes, name))
    loaded:setFilter(filter)
    return loaded
end

local function scatter(screens)
    local seed = 1
    local function between(low, high)
        seed = seed * 48271 % 2147483647
        return low + seed % (64 * (high - low)) / 64
    end
    local movers = ffi.new("struct { double x, y, dx, dy, angle, spin; }[?]", sprite_count)
    for index = 0, sprite_count - 1 do
        movers[index] = { between(0, screens * width), between(0, screens * height), between(-2, 2), between(-2, 2),
            between(0, 360), between(-3, 3) }
    end
    return movers
end

local function step(mover, screens)
    mover.x, mover.y, mover.angle = mover.x + mover.dx, mover.y + mover.dy, mover.angle + mover.spin
    if mover.x < 0 or mover.x > screens * width then mover.x, mover.dx = mover.x - mover.dx, -mover.dx end
    if mover.y < 0 or mover.y > screens * height then mover.y, mover.dy = mover.y - mover.dy, -mover.dy end
end

local function eye_at(frame, world_width, world_height)
    local function along(travelled, screen, world)
        local span = world - 2 * screen
        return screen + abs((travelled + span) % (2 * span) - span)
    end
    return along(4 * frame, width, world_width), along(3 * frame, height, world_height)
end

-- Each makes a function that moves on to a frame and draws it.
local scenes = {}

function scenes.crowd()
    local sprite, movers = image("sprite.png", "nearest"), scatter(1)
    return function()
        for index = 0, sprite_count - 1 do
            local mover = movers[index]
            step(mover, 1)
            graphics.draw(sprite, mover.x, mover.y, mover.angle * radians_a_degree, 1, 1, side / 2, side / 2)
        end
    end
end

function scenes.crowd_batched()
    local batch, movers = graphics.newSpriteBatch(image("sprite.png", "nearest"), sprite_count, "stream"), scatter(1)
    return function()
        batch:clear()
        for index = 0, sprite_count - 1 do
            local mover = movers[index]
            step(mover, 1)
            batch:add(mover.x, mover.y, mover.angle * radians_a_degree, 1, 1, side / 2, side / 2)
        end
        graphics.draw(batch)
    end
end

-- The still sprites are kept in a grid. Those in view are sorted into painting order, and drawn as one batch.
function scenes.field()
    local screens, first_mover, angle, cell_side, columns = 10, sprite_count - 1000, math.rad(30), 64, 101
    local batch, sprites = graphics.newSpriteBatch(image("sprite.png", "linear"), 2000, "stream"), scatter(screens)
    local grid, seen, clear = {}, {}, require("table.clear")
    for cell = 0, columns * columns do grid[cell] = {} end
    for index = 0, first_mover - 1 do
        table.insert(grid[floor(sprites[index].y / cell_side) * columns + floor(sprites[index].x / cell_side)], index)
    end
    local cos, sin, half_x, half_y = math.cos(angle), math.sin(angle), width / 2 + 12, height / 2 + 12
    local reach_x, reach_y = half_x * cos + half_y * sin, half_x * sin + half_y * cos
    local function keep_if_seen(index, eye_x, eye_y)
        local x, y = sprites[index].x - eye_x, sprites[index].y - eye_y
        if abs(x * cos + y * sin) < half_x and abs(y * cos - x * sin) < half_y then seen[#seen + 1] = index end
    end
    return function(frame)
        local eye_x, eye_y = eye_at(frame, screens * width, screens * height)
        clear(seen)
        for row = math.max(floor((eye_y - reach_y) / cell_side), 0), floor((eye_y + reach_y) / cell_side) do
            for column = floor((eye_x - reach_x) / cell_side), floor((eye_x + reach_x) / cell_side) do
                for _, index in ipairs(grid[row * columns + column]) do keep_if_seen(index, eye_x, eye_y) end
            end
        end
        table.sort(seen)
        for index = first_mover, sprite_count - 1 do
            step(sprites[index], screens)
            keep_if_seen(index, eye_x, eye_y)
        end
        batch:clear()
        for _, index in ipairs(seen) do
            local sprite = sprites[index]
            batch:add(sprite.x, sprite.y, sprite.angle * radians_a_degree, 1, 1, side / 2, side / 2)
        end
        graphics.draw(batch, width / 2, height / 2, -angle, 1, 1, eye_x, eye_y)
    end
end

-- Chunks of all three layers become static batches as they come into view.
function scenes.map()
    local tiles, quads, chunks, cells = image("tiles.png", "nearest"), {}, {}, 32
    for tile = 0, 3 * 8 - 1 do
        quads[tile] = graphics.newQuad(tile % 8 * side, floor(tile / 8) * side, side, side, tiles)
    end
    local function new_chunk(left, top)
        local batch = graphics.newSpriteBatch(tiles, 3 * cells * cells, "static")
        for layer = 0, 2 do
            for y = top, top + cells - 1 do
                for x = left, left + cells - 1 do
                    batch:add(quads[8 * layer + (x * 7 + y * 13 + x * y % 11 + layer * 3) % 8], x * side, y * side)
                end
            end
        end
        return batch
    end
    return function(frame)
        local eye_x, eye_y = eye_at(frame, 2000 * side, 2000 * side)
        local left, top, pixels = eye_x - width / 2, eye_y - height / 2, cells * side
        for y = floor(top / pixels), floor((top + height) / pixels) do
            for x = floor(left / pixels), floor((left + width) / pixels) do
                local key = y * 2000 + x
                chunks[key] = chunks[key] or new_chunk(x * cells, y * cells)
                graphics.draw(chunks[key], -left, -top)
            end
        end
    end
end

function love.errorhandler(message)
    io.stderr:write(message, "\n")
    os.exit(1)
end

function love.run()
    local name, frames, picture = unpack(love.arg.parseGameArguments(arg))
    local scene, frame = scenes[name](), 0
    local function show(count)
        for _ = 1, count do
            frame = frame + 1
            graphics.clear(0, 0, 0)
            scene(frame)
            graphics.present()
        end
    end
    show(floor(frames / 4) + 1)
    local wall, cpu = love.timer.getTime(), os.clock()
    show(frames)
    cpu, wall = os.clock() - cpu, love.timer.getTime() - wall
    print(("cpu %f\nwall %f"):format(1000 * cpu / frames, 1000 * wall / frames))
    graphics.captureScreenshot(function(pixels)
        local file = assert(io.open(picture, "wb"))
        file:write(pixels:encode("png"):getString())
        file:close()
    end)
    show(1)
    return function() return 0 end
end
