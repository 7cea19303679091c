#include "shared/platform/windows/win32.hpp"

#include <aclapi.h>
#include <sddl.h>

#include <array>
#include <filesystem>
#include <system_error>

namespace leyline::platform {
namespace {

PSID this_user() {
    alignas(TOKEN_USER) static std::array<std::byte, sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE> user{};
    static const auto sid = [] {
        HANDLE opened = nullptr;
        OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &opened);
        const Handle token{opened, "cannot tell who the user is"};
        DWORD size = 0;
        if (GetTokenInformation(token.get(), TokenUser, user.data(), user.size(), &size) == 0)
            fail_with_last_error("cannot tell who the user is");
        return reinterpret_cast<const TOKEN_USER*>(user.data())->User.Sid;
    }();
    return sid;
}

}  // namespace

void fail_with_last_error(const std::string& failure) {
    throw std::system_error(static_cast<int>(GetLastError()), std::system_category(), failure);
}

std::string narrow(std::wstring_view text) { return std::filesystem::path{text}.string(); }
std::wstring widen(std::string_view text) { return std::filesystem::path{text}.wstring(); }

SECURITY_ATTRIBUTES* owner_only() {
    static SECURITY_ATTRIBUTES attributes = [] {
        wchar_t* sid = nullptr;
        if (ConvertSidToStringSidW(this_user(), &sid) == 0) fail_with_last_error("cannot name the user");
        const std::wstring rights = L"O:" + std::wstring{sid} + L"D:P(A;OICI;FA;;;" + sid + L")";
        LocalFree(sid);
        PSECURITY_DESCRIPTOR descriptor = nullptr;
        if (ConvertStringSecurityDescriptorToSecurityDescriptorW(rights.c_str(), SDDL_REVISION_1, &descriptor,
                                                                 nullptr) == 0)
            fail_with_last_error("cannot describe the user's rights");
        return SECURITY_ATTRIBUTES{sizeof(SECURITY_ATTRIBUTES), descriptor, FALSE};
    }();
    return &attributes;
}

bool belongs_to_this_user(HANDLE object) {
    PSID owner = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    if (GetSecurityInfo(object, SE_KERNEL_OBJECT, OWNER_SECURITY_INFORMATION, &owner, nullptr, nullptr, nullptr,
                        &descriptor) != ERROR_SUCCESS)
        return false;
    const bool own = owner != nullptr && EqualSid(owner, this_user()) != 0;
    LocalFree(descriptor);
    return own;
}

}  // namespace leyline::platform
