#include "bots/footholds.hpp"

#include <hooke/level/terrain.hpp>

#include <algorithm>
#include <limits>
#include <set>

namespace bots {
namespace {

using hooke::Vec2;
using Kind = Foothold::Kind;

constexpr float spacing = 16.0F;       // px between footholds
constexpr Vec2 hero_size{12, 22};      // px
constexpr Vec2 ankle{0, -3};           // px from the feet
constexpr float longest_move = 240.0F; // px across
constexpr float jump_effort = 0.25F;   // s, so that it runs where it can
constexpr hooke::Groups creatures = coil::hero_group | coil::enemy_group;

// Appends a foothold over the middle of each column, on the edges that face up.
void add_tops(const std::vector<hooke::Outline>& rims, Kind kind, std::vector<Foothold>& footholds) {
    for (const hooke::Outline& rim : rims) {
        for (std::size_t index = 0; index < rim.segment_count(); ++index) {
            const auto [from, to] = rim.segment(index);
            const bool walkable = to.x - from.x >= std::abs(to.y - from.y);
            for (auto column = std::lround(from.x / spacing); walkable && column < std::lround(to.x / spacing);
                 ++column) {
                const float x = (static_cast<float>(column) + 0.5F) * spacing;
                footholds.push_back({glm::mix(from, to, (x - from.x) / (to.x - from.x)), kind});
            }
        }
    }
}

} // namespace

Footholds::Footholds(const coil::LevelScene& scene) : scene_{scene}, movement_{scene.settings<coil::Movement>()} {
    find_ground();
    moves_.resize(footholds_.size());
    add_lifts();
    for (std::size_t from = 0; from < footholds_.size(); ++from) {
        for (std::size_t to = 0; to < footholds_.size(); ++to) {
            if (from != to && std::abs(footholds_[to].at.x - footholds_[from].at.x) < longest_move) {
                link(from, to);
            }
        }
    }
}

std::size_t Footholds::nearest(Vec2 point) const {
    const auto distance = [point](const Foothold& foothold) { return glm::distance(foothold.at, point); };
    return static_cast<std::size_t>(std::ranges::min_element(footholds_, {}, distance) - footholds_.begin());
}

std::vector<float> Footholds::costs_to(std::size_t goal) const {
    std::vector<std::vector<Move>> moves_to(moves_.size());
    for (const std::vector<Move>& moves : moves_) {
        for (const Move& move : moves) {
            moves_to[move.to].push_back(move);
        }
    }
    std::vector costs(moves_.size(), std::numeric_limits<float>::infinity());
    costs[goal] = 0.0F;
    for (std::set<std::pair<float, std::size_t>> open{{0.0F, goal}}; !open.empty();) {
        const auto [cost, reached] = open.extract(open.begin()).value();
        for (const Move& move : moves_to[reached]) {
            if (cost + move.cost < costs[move.from]) {
                costs[move.from] = cost + move.cost;
                open.emplace(costs[move.from], move.from);
            }
        }
    }
    return costs;
}

void Footholds::find_ground() {
    const hooke::Level& level = scene_.level();
    const hooke::Terrain ground = hooke::terrain(level);
    add_tops(ground.solid, Kind::ground, footholds_);
    add_tops(ground.one_way, Kind::plank, footholds_);
    const auto keep_off = [this](const hooke::Rect& area) {
        std::erase_if(footholds_, [&](const Foothold& foothold) {
            return area.overlaps(hooke::Rect::around(foothold.at - Vec2{0, hero_size.y / 2.0F}, hero_size));
        });
    };
    for (const hooke::Outline& spikes : level.shapes("spikes")) {
        keep_off(spikes.bounds());
    }
    for (const hooke::Entity& spring : scene_.entities("spring")) {
        keep_off(spring.bounds());
        footholds_.push_back({{spring.position().x, spring.bounds().max.y}, Kind::spring});
    }
}

void Footholds::add_lifts() {
    constexpr Vec2 deck{0, -8}; // px from the track
    for (const hooke::Object* lift : scene_.level().objects("lift")) {
        const hooke::Outline track = lift->outline();
        const float ride = track.length() / lift->properties.number("speed", 60);
        const std::size_t first = footholds_.size();
        footholds_.push_back({track.points.front() + deck, Kind::lift});
        footholds_.push_back({track.points.back() + deck, Kind::lift});
        moves_.push_back({{.from = first, .to = first + 1, .cost = ride}});
        moves_.push_back({{.from = first + 1, .to = first, .cost = ride}});
    }
}

void Footholds::link(std::size_t from, std::size_t to) {
    const Foothold& start = footholds_[from];
    const Foothold& end = footholds_[to];
    const Vec2 span = glm::abs(end.at - start.at);
    const auto add_flight = [&](Move::Gait gait, const Foothold& take_off, float height, float effort) {
        if (const auto seconds = flight_time(take_off, end, height)) {
            moves_[from].push_back({from, to, gait, *seconds + effort});
        }
    };
    if (start.kind == Kind::spring) {
        add_flight(Move::Gait::run, start, movement_.spring_height, 0.0F);
        return;
    }
    if (span.x < 1.6F * spacing && span.y <= span.x && is_clear(start.at + ankle, end.at + ankle)) {
        moves_[from].push_back({from, to, Move::Gait::run, span.x / movement_.run_speed});
        return;
    }
    add_flight(Move::Gait::jump, start, movement_.jump_height, jump_effort);
    if (span.x > 0.0F) {
        add_flight(Move::Gait::run, start, 0.0F, jump_effort / 2.0F);
    }
    if (start.kind == Kind::plank) {
        add_flight(Move::Gait::drop_through, {start.at + Vec2{0, spacing}}, 0.0F, jump_effort);
    }
}

// A flight is taken to go straight up by `height` or to the ceiling, then across, and then down.
std::optional<float> Footholds::flight_time(const Foothold& from, const Foothold& to, float height) const {
    constexpr float dt = 1.0F / 60.0F;
    const Vec2 head = from.at - Vec2{0, hero_size.y};
    if (to.at.y <= from.at.y - height) {
        return std::nullopt;
    }
    if (const auto ceiling =
            height > 0.0F ? scene_.raycast(head, head - Vec2{0, height}, {.ignores = creatures}) : std::nullopt) {
        height = ceiling->distance;
    }
    const float top = from.at.y - height;
    float seconds = 0.0F;
    float velocity = height > 0.0F ? -movement_.launch_speed(height, dt) : 0.0F;
    for (float y = from.at.y; velocity < 0.0F || y < to.at.y; seconds += dt) {
        y += velocity * dt;
        velocity = movement_.fall(velocity, height > 0.0F, dt);
    }
    const Vec2 over = Vec2{to.at.x, top} + ankle;
    const bool possible = top < to.at.y + ankle.y &&
                          std::abs(to.at.x - from.at.x) <= seconds * movement_.run_speed + hero_size.x &&
                          is_clear(Vec2{from.at.x, top} + ankle, over) && is_clear(over, to.at + ankle);
    return possible ? std::optional{seconds} : std::nullopt;
}

bool Footholds::is_clear(Vec2 from, Vec2 to) const {
    const auto hit = scene_.raycast(from, to, {.ignores = creatures});
    const bool moves_away = hit && hit->entity.alive() && hit->entity.kind() == "lift";
    return !hit || (moves_away && is_clear(hit->point + glm::normalize(to - from), to));
}

} // namespace bots
