#include "app/driver.hpp"

namespace hooke {

#ifndef HOOKE_PANEL // otherwise the panel brings its own
std::unique_ptr<Driver> make_driver(Game& game, Loop& loop, Window& /*window*/) {
    return std::make_unique<Driver>(game, loop);
}
#endif

} // namespace hooke
