#include "app/host.hpp"

namespace hooke {

void attach_terminal() {} // a program here is born with it

} // namespace hooke
