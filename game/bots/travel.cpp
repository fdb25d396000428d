#include "bots/travel.hpp"

#include "bots/rehearse.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace bots {
namespace {

using Plan = std::vector<Move>;

constexpr float horizon = 4.0F; // seconds nearer to the goal that a plan must get
constexpr float greed = 1.5F;   // how much more the cost to come counts than the cost so far
constexpr int most_rehearsals = 500;
constexpr std::array pauses{0, 20, 50}; // ticks, in which an enemy may get out of the way

// A best-first search. Each rehearsal plays a plan, and then the cheapest moves from its end for as long as they work.
class Search {
public:
    Search(LevelBot& bot, const Footholds& footholds, const std::vector<float>& costs)
        : bot_{bot}, footholds_{footholds}, costs_{costs} {}

    // Moves from `start`, where the hero is now, that are known to work. Empty if there are none.
    Plan plan_from(std::size_t start) {
        const float enough = std::max(costs_[start] - horizon, 0.0F);
        branch({}, start);
        for (int rehearsals = 0; rehearsals < most_rehearsals && !open_.empty();) {
            Plan plan = std::move(open_.extract(open_.begin()).mapped());
            if (reached_.contains({plan.back().to, plan.back().pause})) {
                continue;
            }
            const std::size_t first_new = plan.size() - 1;
            while (costs_[plan.back().to] > enough) {
                plan.push_back(cheapest_from(plan.back().to));
            }
            ++rehearsals;
            const auto made = static_cast<std::size_t>(rehearse([&] { return moves_made(plan); }));
            if (made == plan.size()) {
                return plan;
            }
            for (plan.resize(made); plan.size() > first_new; plan.pop_back()) {
                if (reached_.emplace(plan.back().to, plan.back().pause).second) {
                    branch(plan, plan.back().to);
                }
            }
        }
        return {};
    }

private:
    int moves_made(const Plan& plan) {
        const auto make = [this](const Move& move) { return bot_.make(move, footholds_); };
        return static_cast<int>(std::ranges::find_if_not(plan, make) - plan.begin());
    }

    Move cheapest_from(std::size_t foothold) const {
        return std::ranges::min(footholds_.moves_from(foothold), {},
                                [this](const Move& move) { return move.cost + costs_[move.to]; });
    }

    void branch(const Plan& plan, std::size_t end) {
        for (Move move : footholds_.moves_from(end)) {
            for (const int pause : pauses) {
                move.pause = pause;
                Plan longer = plan;
                longer.push_back(move);
                float estimate = greed * costs_[move.to];
                for (const Move& step : longer) {
                    estimate += step.cost + static_cast<float>(step.pause) / 60.0F;
                }
                if (std::isfinite(estimate)) {
                    open_.emplace(estimate, std::move(longer));
                }
            }
        }
    }

    LevelBot& bot_;
    const Footholds& footholds_;
    const std::vector<float>& costs_;
    std::multimap<float, Plan> open_;
    std::set<std::pair<std::size_t, int>> reached_; // footholds, each with the pause that led there
};

} // namespace

void travel(LevelBot& bot, const Footholds& footholds, std::size_t goal) {
    const std::vector<float> costs = footholds.costs_to(goal);
    for (std::size_t here = footholds.nearest(bot.hero().position()); here != goal;) {
        Plan plan = Search{bot, footholds, costs}.plan_from(here);
        if (plan.empty()) {
            throw hooke::Error{"the bot finds no way on from {:.0f},{:.0f}", footholds[here].at.x,
                               footholds[here].at.y};
        }
        if (plan.back().to != goal) { // its end may be a dead end, so it is planned again from half way
            plan.resize((plan.size() + 1) / 2);
        }
        for (const Move& move : plan) {
            bot.make(move, footholds);
        }
        here = plan.back().to;
    }
}

} // namespace bots
