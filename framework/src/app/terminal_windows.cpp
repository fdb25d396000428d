#include "app/host.hpp"

#include <io.h>
#include <windows.h>

#include <cstdio>

namespace hooke {
namespace {

bool leads_nowhere(std::FILE* stream) { return _fileno(stream) < 0 || _get_osfhandle(_fileno(stream)) < 0; }

// Messages are UTF-8. The terminal gets its own code page back as the game ends.
class Utf8Console {
public:
    Utf8Console() { SetConsoleOutputCP(CP_UTF8); }
    Utf8Console(const Utf8Console&) = delete;
    Utf8Console& operator=(const Utf8Console&) = delete;
    ~Utf8Console() { SetConsoleOutputCP(earlier_); }

private:
    UINT earlier_ = GetConsoleOutputCP();
};

} // namespace

void attach_terminal() {
    const char* const device = AttachConsole(ATTACH_PARENT_PROCESS) || GetConsoleWindow() ? "CONOUT$" : "NUL";
    static const Utf8Console utf8;
    for (std::FILE* const stream : {stdout, stderr}) {
        if (leads_nowhere(stream) && std::freopen(device, "w", stream)) { // a pipe or a file is left alone
            std::setvbuf(stream, nullptr, _IONBF, 0);
        }
    }
}

} // namespace hooke
