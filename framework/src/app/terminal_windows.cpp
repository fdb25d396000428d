#include "app/host.hpp"

#include <io.h>
#include <windows.h>

#include <cstdio>

namespace hooke {
namespace {

bool leads_nowhere(std::FILE* stream) { return _fileno(stream) < 0 || _get_osfhandle(_fileno(stream)) < 0; }

} // namespace

void attach_terminal() {
    const char* const device = AttachConsole(ATTACH_PARENT_PROCESS) || GetConsoleWindow() ? "CONOUT$" : "NUL";
    for (std::FILE* const stream : {stdout, stderr}) {
        if (leads_nowhere(stream) && std::freopen(device, "w", stream)) { // a pipe or a file is left alone
            std::setvbuf(stream, nullptr, _IONBF, 0);
        }
    }
}

} // namespace hooke
