// The scenes in SFML, batched and culled by hand.

#include "scenes.hpp"

#include <SFML/Graphics.hpp>

#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <numbers>
#include <numeric>

namespace bench {
namespace {

/// Moves on by a frame, and draws it.
using Scene = std::function<void(sf::RenderWindow&, const sf::Texture&)>;

constexpr auto side = static_cast<float>(tile_side);
constexpr float radians_a_degree = std::numbers::pi_v<float> / 180.0F;
constexpr sf::PrimitiveType quads = sf::Quads;
const sf::Vector2f screen{screen_width, screen_height};

void put_quad(sf::Vertex* quad, const Mover& sprite) {
    const float angle = sprite.angle * radians_a_degree;
    const sf::Vector2f center{sprite.position.x, sprite.position.y};
    const sf::Vector2f across = side / 2 * sf::Vector2f{std::cos(angle), std::sin(angle)};
    const sf::Vector2f down{-across.y, across.x};
    quad[0].position = center - across - down;
    quad[1].position = center + across - down;
    quad[2].position = center + across + down;
    quad[3].position = center - across + down;
}

/// A quad for every sprite, with all but its place filled in.
std::vector<sf::Vertex> sprite_quads() {
    const std::array<sf::Vector2f, 4> corners{{{0, 0}, {side, 0}, {side, side}, {0, side}}};
    std::vector<sf::Vertex> vertices(std::size_t{4} * sprite_count);
    for (std::size_t index = 0; index < vertices.size(); ++index) {
        vertices[index].texCoords = corners[index % 4];
    }
    return vertices;
}

Scene crowd_of_sprites() {
    return [movers = scatter(1)](sf::RenderWindow& window, const sf::Texture& texture) mutable {
        sf::Sprite sprite{texture};
        sprite.setOrigin(side / 2, side / 2);
        for (Mover& mover : movers) {
            mover.step(1);
            sprite.setPosition(mover.position.x, mover.position.y);
            sprite.setRotation(mover.angle);
            window.draw(sprite);
        }
    };
}

Scene crowd_in_an_array() {
    return [movers = scatter(1), vertices = sprite_quads()](sf::RenderWindow& window, const sf::Texture& art) mutable {
        for (std::size_t index = 0; index < movers.size(); ++index) {
            movers[index].step(1);
            put_quad(&vertices[4 * index], movers[index]);
        }
        window.draw(vertices.data(), vertices.size(), quads, &art);
    };
}

/// The still sprites are kept in a grid. Those in view are sorted into painting order, and drawn as one array.
class Field {
public:
    Field() {
        for (std::size_t index = 0; index < first_mover; ++index) {
            grid_[row_of(sprites_[index].position.y)][column_of(sprites_[index].position.x)].push_back(index);
        }
    }

    void operator()(sf::RenderWindow& window, const sf::Texture& texture) {
        const Point eye = eye_at(++frame_, field_screens * screen_width, field_screens * screen_height);
        const auto keep_if_seen = [&](std::size_t index) {
            const sf::Vector2f away{sprites_[index].position.x - eye.x, sprites_[index].position.y - eye.y};
            if (std::abs(away.x * axis_.x + away.y * axis_.y) < half_.x &&
                std::abs(away.y * axis_.x - away.x * axis_.y) < half_.y) {
                seen_.push_back(index);
            }
        };
        seen_.clear();
        const sf::Vector2f reach{half_.x * axis_.x + half_.y * axis_.y, half_.x * axis_.y + half_.y * axis_.x};
        for (std::size_t row = row_of(eye.y - reach.y); row <= row_of(eye.y + reach.y); ++row) {
            for (std::size_t column = column_of(eye.x - reach.x); column <= column_of(eye.x + reach.x); ++column) {
                std::ranges::for_each(grid_[row][column], keep_if_seen);
            }
        }
        std::sort(seen_.begin(), seen_.end());
        for (std::size_t index = first_mover; index < sprites_.size(); ++index) {
            sprites_[index].step(field_screens);
            keep_if_seen(index);
        }
        for (std::size_t index = 0; index < seen_.size(); ++index) {
            put_quad(&vertices_[4 * index], sprites_[seen_[index]]);
        }
        sf::View view{{eye.x, eye.y}, screen};
        view.setRotation(field_angle);
        window.setView(view);
        window.draw(vertices_.data(), 4 * seen_.size(), quads, &texture);
    }

private:
    static constexpr int cell_side = 64;
    static constexpr int columns = field_screens * screen_width / cell_side + 1;
    static constexpr int rows = field_screens * screen_height / cell_side + 1;
    static constexpr std::size_t first_mover = sprite_count - field_movers;

    static std::size_t column_of(float x) { return static_cast<std::size_t>(std::max(x, 0.0F) / cell_side); }
    static std::size_t row_of(float y) { return static_cast<std::size_t>(std::max(y, 0.0F) / cell_side); }

    sf::Vector2f axis_{std::cos(field_angle * radians_a_degree), std::sin(field_angle* radians_a_degree)};
    sf::Vector2f half_ = screen / 2.0F + sf::Vector2f{12, 12}; // with room for a turned sprite
    std::vector<Mover> sprites_ = scatter(field_screens);
    std::array<std::array<std::vector<std::size_t>, columns>, rows> grid_;
    std::vector<std::size_t> seen_;
    std::vector<sf::Vertex> vertices_ = sprite_quads();
    int frame_ = 0;
};

/// One atlas and one array, in order of y in 64ths of a pixel. That takes `std::sort`, or two passes of a radix sort.
class Herd {
public:
    explicit Herd(bool by_radix) : by_radix_{by_radix} {}

    void operator()(sf::RenderWindow& window, const sf::Texture& atlas) {
        std::array<std::uint32_t, 256> low{};
        std::array<std::uint32_t, 256> high{};
        for (std::uint32_t index = 0; index < sprites_.size(); ++index) {
            sprites_[index].step(1);
            const auto key = static_cast<std::uint32_t>(64 * sprites_[index].position.y);
            order_[index] = key << 16U | index;
            ++low[key & 255U];
            ++high[key >> 8U];
        }
        if (by_radix_) {
            std::exclusive_scan(low.begin(), low.end(), low.begin(), 0U);
            std::exclusive_scan(high.begin(), high.end(), high.begin(), 0U);
            for (const std::uint32_t entry : order_) {
                spare_[low[entry >> 16U & 255U]++] = entry;
            }
            for (const std::uint32_t entry : spare_) {
                order_[high[entry >> 24U]++] = entry;
            }
        } else {
            std::sort(order_.begin(), order_.end());
        }
        for (sf::Vertex* vertex = vertices_.data(); const std::uint32_t entry : order_) {
            const std::uint32_t index = entry & 0xFFFFU;
            const sf::Vector2f place{sprites_[index].position.x - to_corner, sprites_[index].position.y - to_corner};
            const sf::Vector2f cell{side * static_cast<float>(index % herd_sheets), 0};
            for (const sf::Vector2f corner : {sf::Vector2f{0, 0}, {side, 0}, {side, side}, {0, side}}) {
                vertex->position = place + corner;
                vertex++->texCoords = cell + corner;
            }
        }
        window.draw(vertices_.data(), vertices_.size(), quads, &atlas);
    }

private:
    static constexpr float to_corner = side / 2 - 0.01F; // so that half a pixel rounds up, as in Hooke

    bool by_radix_;
    std::vector<Mover> sprites_ = scatter(1, herd_count);
    std::vector<std::uint32_t> order_ = std::vector<std::uint32_t>(herd_count); // a key, over a sprite's index
    std::vector<std::uint32_t> spare_ = order_;
    std::vector<sf::Vertex> vertices_{4 * order_.size()};
};

/// Chunks of all three layers become static vertex buffers as they come into view.
class Map {
public:
    void operator()(sf::RenderWindow& window, const sf::Texture& texture) {
        const Point eye = eye_at(++frame_, 2000 * tile_side, 2000 * tile_side);
        window.setView({{eye.x, eye.y}, screen});
        const auto chunk_of = [](float place) { return static_cast<int>(place) / (chunk_side * tile_side); };
        for (int y = chunk_of(eye.y - screen.y / 2); y <= chunk_of(eye.y + screen.y / 2); ++y) {
            for (int x = chunk_of(eye.x - screen.x / 2); x <= chunk_of(eye.x + screen.x / 2); ++x) {
                const auto [chunk, is_new] = chunks_.try_emplace({x, y}, quads, sf::VertexBuffer::Static);
                if (is_new) {
                    fill(chunk->second, chunk_side * sf::Vector2i{x, y});
                }
                window.draw(chunk->second, &texture);
            }
        }
    }

private:
    static constexpr int chunk_side = 32; // cells

    void fill(sf::VertexBuffer& buffer, sf::Vector2i first) {
        vertices_.clear();
        for (int layer = 0; layer < layer_count; ++layer) {
            for (int index = 0; index < chunk_side * chunk_side; ++index) {
                const sf::Vector2i cell = first + sf::Vector2i{index % chunk_side, index / chunk_side};
                const sf::Vector2i tile{tile_at(layer, cell.x, cell.y), layer};
                for (const sf::Vector2i corner : {sf::Vector2i{0, 0}, {1, 0}, {1, 1}, {0, 1}}) {
                    vertices_.emplace_back(side * sf::Vector2f{cell + corner}, side * sf::Vector2f{tile + corner});
                }
            }
        }
        buffer.create(vertices_.size());
        buffer.update(vertices_.data());
    }

    std::map<std::pair<int, int>, sf::VertexBuffer> chunks_;
    std::vector<sf::Vertex> vertices_;
    int frame_ = 0;
};

Scene scene_named(const std::string& name) {
    if (name == "crowd") {
        return crowd_of_sprites();
    }
    if (name == "crowd_batched") {
        return crowd_in_an_array();
    }
    if (name.starts_with("herd")) {
        return Herd{name == "herd_radix"};
    }
    return name == "field" ? Scene{Field{}} : Scene{Map{}};
}

} // namespace
} // namespace bench

int main(int argc, char** argv) {
    const bench::Request request{argc, argv};
    sf::err().rdbuf(nullptr); // it complains that Xvfb has no vsync to turn off
    sf::RenderWindow window{{bench::screen_width, bench::screen_height}, "SFML"};
    sf::Texture texture;
    const char* const sprites = request.scene.starts_with("herd") ? "atlas.png" : "sprite.png";
    texture.loadFromFile(request.scene == "map" ? "tiles.png" : sprites);
    texture.setSmooth(request.scene == "field"); // as Hooke does under a turned camera
    const bench::Scene scene = bench::scene_named(request.scene);
    request.time([&] {
        window.clear();
        scene(window, texture);
        window.display();
    });
    window.clear();
    scene(window, texture);
    sf::Texture picture;
    picture.create(bench::screen_width, bench::screen_height);
    picture.update(window);
    return picture.copyToImage().saveToFile(request.picture) ? 0 : 1;
}
