#include "shared/platform/files.hpp"

#include <fmt/format.h>

#include "shared/platform/windows/win32.hpp"
// After windows.h, which they need.
#include <aclapi.h>
#include <shlobj.h>

namespace leyline::platform {
namespace {

constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

HANDLE open_to_write(const std::filesystem::path& path, DWORD disposition, SECURITY_ATTRIBUTES* rights) {
    return CreateFileW(path.c_str(), GENERIC_WRITE, kShareAll, rights, disposition, FILE_ATTRIBUTE_NORMAL, nullptr);
}

void write_draft(const std::filesystem::path& draft, std::string_view bytes, SECURITY_ATTRIBUTES* rights,
                 const std::string& failure) {
    DeleteFileW(draft.c_str());
    const Handle file{open_to_write(draft, CREATE_NEW, rights), failure};
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
        const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1 << 30));
        if (WriteFile(file.get(), bytes.data(), size, &written, nullptr) == 0) fail_with_last_error(failure);
    }
    if (FlushFileBuffers(file.get()) == 0) fail_with_last_error(failure);
}

// A virus scanner or a reader may hold the old file for a moment, and Windows then refuses to replace it.
bool move_over(const std::filesystem::path& draft, const std::filesystem::path& target) {
    for (int tries = 50;
         MoveFileExW(draft.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0;) {
        const DWORD cause = GetLastError();
        if (--tries == 0 || (cause != ERROR_ACCESS_DENIED && cause != ERROR_SHARING_VIOLATION)) return false;
        Sleep(10);
    }
    return true;
}

// Who may open a file that is there.
class AccessRights {
public:
    explicit AccessRights(const std::filesystem::path& path) {
        GetNamedSecurityInfoW(path.c_str(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr, nullptr, &list_,
                              nullptr, &attributes_.lpSecurityDescriptor);
    }
    ~AccessRights() { LocalFree(attributes_.lpSecurityDescriptor); }
    AccessRights(const AccessRights&) = delete;
    AccessRights& operator=(const AccessRights&) = delete;

    [[nodiscard]] bool known() const { return attributes_.lpSecurityDescriptor != nullptr; }

    [[nodiscard]] bool open_to_all() const {
        if (list_ == nullptr) return known();
        void* entry = nullptr;
        for (DWORD index = 0; GetAce(list_, index, &entry) != 0; ++index) {
            auto& allowed = *static_cast<ACCESS_ALLOWED_ACE*>(entry);
            if (allowed.Header.AceType != ACCESS_ALLOWED_ACE_TYPE) continue;
            for (const WELL_KNOWN_SID_TYPE everybody : {WinWorldSid, WinAuthenticatedUserSid, WinBuiltinUsersSid}) {
                if (IsWellKnownSid(&allowed.SidStart, everybody) != 0) return true;
            }
        }
        return false;
    }

    // Null leaves them to the folder.
    [[nodiscard]] SECURITY_ATTRIBUTES* for_replacement(Readers readers) {
        if (readers == Readers::OwnerOnly && (!known() || open_to_all())) return owner_only();
        return known() ? &attributes_ : nullptr;
    }

private:
    ACL* list_ = nullptr;
    SECURITY_ATTRIBUTES attributes_{.nLength = sizeof(SECURITY_ATTRIBUTES)};
};

std::filesystem::path known_folder(const KNOWNFOLDERID& id) {
    wchar_t* found = nullptr;
    const std::filesystem::path path = SHGetKnownFolderPath(id, 0, nullptr, &found) == S_OK ? found : L"";
    CoTaskMemFree(found);
    return path;
}

}  // namespace

void write_file(const std::filesystem::path& path, std::string_view bytes, Readers readers) {
    const std::string failure = "cannot write " + path.string();
    const std::filesystem::path target = absolute(link_target(path));
    if (readers == Readers::OwnerOnly) make_private_folder(target.parent_path());
    std::error_code told_below;
    create_directories(target.parent_path(), told_below);
    const std::filesystem::path draft = fmt::format("{}.{}.tmp", target.string(), GetCurrentProcessId());
    try {
        write_draft(draft, bytes, AccessRights{target}.for_replacement(readers), failure);
        if (!move_over(draft, target)) fail_with_last_error(failure);
    } catch (...) {
        DeleteFileW(draft.c_str());
        throw;
    }
}

void make_private_folder(const std::filesystem::path& path) {
    if (path.empty() || is_directory(path)) return;
    if (path.has_relative_path()) make_private_folder(path.parent_path());
    if (CreateDirectoryW(path.c_str(), owner_only()) == 0 && GetLastError() != ERROR_ALREADY_EXISTS)
        fail_with_last_error("cannot make " + path.string());
}

bool make_private_file(const std::filesystem::path& path) {
    HANDLE made = open_to_write(path, CREATE_NEW, owner_only());
    if (made == INVALID_HANDLE_VALUE && GetLastError() == ERROR_FILE_EXISTS) return false;
    const Handle file{made, "cannot write " + path.string()};
    return true;
}

void flush_to_disk(const std::filesystem::path& path) {
    // NTFS journals the names in a folder by itself.
    if (is_directory(path)) return;
    const Handle file{open_to_write(path, OPEN_EXISTING, nullptr), "cannot open " + path.string()};
    if (FlushFileBuffers(file.get()) == 0) fail_with_last_error("cannot write " + path.string());
}

void close_if_open_to_all(const std::filesystem::path& path) {
    // This call leaves the folder's other files as they are, which may not be ours.
    if (AccessRights{path}.open_to_all())
        SetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION | PROTECTED_DACL_SECURITY_INFORMATION,
                         owner_only()->lpSecurityDescriptor);
}

// A file takes its rights from its folder, whoever makes it.
void give_to_owner_of(const std::filesystem::path& /*folder*/, const std::filesystem::path& /*file*/) {}

FileLock::FileLock(const std::filesystem::path& path)
    : handle_(reinterpret_cast<std::intptr_t>(open_to_write(path, OPEN_ALWAYS, nullptr))) {
    if (reinterpret_cast<HANDLE>(handle_) == INVALID_HANDLE_VALUE) fail_with_last_error("cannot lock " + path.string());
}

FileLock::~FileLock() { CloseHandle(reinterpret_cast<HANDLE>(handle_)); }

bool FileLock::take(IfHeld if_held) const {
    OVERLAPPED from_the_start{};
    const DWORD how = LOCKFILE_EXCLUSIVE_LOCK | (if_held == IfHeld::Wait ? 0 : LOCKFILE_FAIL_IMMEDIATELY);
    return LockFileEx(reinterpret_cast<HANDLE>(handle_), how, 0, 1, 0, &from_the_start) != 0;
}

std::filesystem::path user_data_folder() {
    const std::filesystem::path roaming = known_folder(FOLDERID_RoamingAppData);
    if (roaming.empty()) throw std::runtime_error("this user has no %APPDATA% folder");
    return roaming / "Leyline";
}

std::filesystem::path user_config_folder() { return user_data_folder(); }
std::filesystem::path home_folder() { return known_folder(FOLDERID_Profile); }

std::filesystem::path program_file() {
    std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
    return name;
}

}  // namespace leyline::platform
