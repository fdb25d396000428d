#include "core/api/owned.hpp"
#include "core/file_system.hpp"

#include <windows.h>

#include <string>

namespace hooke {
namespace {

void close_handle(void* handle) { CloseHandle(handle); }
void release_mutex(void* handle) { ReleaseMutex(handle); }

} // namespace

std::error_code flush_to_disk(const std::filesystem::path& path) {
    constexpr DWORD shared = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    void* const file =
        CreateFileW(path.c_str(), GENERIC_WRITE, shared, nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    const Owned<void, close_handle> opened{file == INVALID_HANDLE_VALUE ? nullptr : file};
    const bool flushed =
        opened && (FlushFileBuffers(file) || GetLastError() == ERROR_INVALID_FUNCTION); // not on every disk
    return flushed ? std::error_code{} : std::error_code{static_cast<int>(GetLastError()), std::system_category()};
}

// Windows cannot lock a folder, so a mutex is named after it.
void with_folder_locked(const std::filesystem::path& folder, const std::function<void()>& action) {
    std::error_code missing;
    const std::size_t hash = hash_value(std::filesystem::canonical(folder, missing));
    const Owned<void, close_handle> mutex{CreateMutexW(nullptr, FALSE, (L"hooke-" + std::to_wstring(hash)).c_str())};
    const bool locked = mutex && WaitForSingleObject(mutex.get(), INFINITE) != WAIT_FAILED;
    const Owned<void, release_mutex> lock{locked ? mutex.get() : nullptr};
    action();
}

} // namespace hooke
