#include "app/api/exit_status.hpp"

#include <hooke/core/error.hpp>

#include <cerrno>
#include <cstdio>
#include <iostream>
#include <system_error>

namespace hooke {

void print_message(std::string_view message) { std::cerr << message << '\n'; }

std::optional<std::string> fault_in(const std::function<void()>& step) {
    std::string message;
    try {
        step();
        return std::nullopt;
    } catch (const std::exception& error) {
        message = error.what();
    } catch (...) {
        message = "the game threw something that is no std::exception; throw a hooke::Error";
    }
    print_message(message);
    return message;
}

void flush_standard_output() {
    errno = 0;
    if (!std::cout.flush() || std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        throw Error{"standard output: cannot write it{}",
                    errno == 0 ? "" : ": " + std::generic_category().message(errno)};
    }
}

int exit_status_of(const std::function<int()>& program) {
    int status = exit_status::success;
    const auto fault = fault_in([&] {
        status = program();
        flush_standard_output();
    });
    return fault ? exit_status::failure : status;
}

} // namespace hooke
