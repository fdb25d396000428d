#include "bots/rehearse.hpp"

#include <hooke/core/error.hpp>

#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>

namespace bots {

int rehearse(const std::function<int()>& attempt) {
    const pid_t copy = fork();
    if (copy == 0) {
        [&]() noexcept { std::_Exit(attempt()); }(); // an exception must not unwind into the copy's main
    }
    int status = 0;
    if (copy < 0 || waitpid(copy, &status, 0) < 0 || !WIFEXITED(status)) {
        throw hooke::Error{"a rehearsal could not start, or the game crashed in it"};
    }
    return WEXITSTATUS(status);
}

} // namespace bots
