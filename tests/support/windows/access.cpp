#include "tests/support/access.hpp"

#include "shared/platform/windows/win32.hpp"
// After windows.h, which they need.
#include <aclapi.h>
#include <sddl.h>

namespace leyline::test {

bool is_private(const std::filesystem::path& path) {
    PSID owner = nullptr;
    ACL* rights = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    GetNamedSecurityInfoW(path.c_str(), SE_FILE_OBJECT, OWNER_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION, &owner,
                          nullptr, &rights, nullptr, &descriptor);
    const std::unique_ptr<void, decltype(&LocalFree)> held{descriptor, LocalFree};
    if (rights == nullptr) return false;
    void* entry = nullptr;
    for (DWORD index = 0; GetAce(rights, index, &entry) != 0; ++index) {
        PSID allowed = &static_cast<ACCESS_ALLOWED_ACE*>(entry)->SidStart;
        if (EqualSid(allowed, owner) == 0 && IsWellKnownSid(allowed, WinLocalSystemSid) == 0) return false;
    }
    return rights->AceCount > 0;
}

void let_everybody_read(const std::filesystem::path& path) {
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    ConvertStringSecurityDescriptorToSecurityDescriptorW(L"D:P(A;OICI;FA;;;WD)", SDDL_REVISION_1, &descriptor, nullptr);
    const std::unique_ptr<void, decltype(&LocalFree)> held{descriptor, LocalFree};
    if (SetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, descriptor) == 0)
        platform::fail_with_last_error("cannot open up " + path.string());
}

}  // namespace leyline::test
