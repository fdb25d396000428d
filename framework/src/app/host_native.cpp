#include "app/host.hpp"

namespace hooke {

int host(Guest guest) { // NOLINT(performance-unnecessary-value-param): a browser keeps it
    std::optional<int> status;
    while (!status) {
        status = guest.frame(std::nullopt);
    }
    return *status;
}

} // namespace hooke
