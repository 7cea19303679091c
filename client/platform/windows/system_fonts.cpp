#include "client/platform/system_fonts.hpp"

#include <algorithm>
#include <array>

#include "shared/platform/windows/win32.hpp"

namespace leyline::platform {
namespace {

std::vector<FontFile> installed_fonts() {
    std::vector<FontFile> fonts;
    HKEY list = nullptr;
    if (RegOpenKeyExW(HKEY_LOCAL_MACHINE, LR"(SOFTWARE\Microsoft\Windows NT\CurrentVersion\Fonts)", 0, KEY_READ,
                      &list) != 0)
        return fonts;
    std::array<wchar_t, MAX_PATH> windows{};
    GetWindowsDirectoryW(windows.data(), windows.size());
    for (DWORD index = 0;; ++index) {
        std::array<wchar_t, 1024> name{};
        std::array<wchar_t, 1024> file{};
        DWORD name_size = name.size();
        DWORD file_bytes = sizeof file - sizeof(wchar_t);
        const LSTATUS status = RegEnumValueW(list, index, name.data(), &name_size, nullptr, nullptr,
                                             reinterpret_cast<BYTE*>(file.data()), &file_bytes);
        if (status == ERROR_SUCCESS) fonts.push_back({std::filesystem::path{windows.data()} / "Fonts" / file.data()});
        if (status != ERROR_SUCCESS && status != ERROR_MORE_DATA) break;
    }
    RegCloseKey(list);
    return fonts;
}

// Those that Windows itself falls back on come first.
std::vector<FontFile> fonts_led_by(std::initializer_list<const wchar_t*> names) {
    std::vector<FontFile> fonts = installed_fonts();
    std::ranges::stable_sort(fonts, {}, [&names](const FontFile& font) {
        return std::ranges::find_if(names,
                                    [&](const wchar_t* name) { return _wcsicmp(font.path.stem().c_str(), name) == 0; });
    });
    return fonts;
}

}  // namespace

std::vector<FontFile> system_fonts_for(char32_t /*letter*/, LetterForm form) {
    static const auto for_text =
        fonts_led_by({L"segoeui", L"msyh", L"YuGothM", L"malgun", L"Nirmala", L"LeelawUI", L"seguisym"});
    static const auto for_emoji = fonts_led_by({L"seguiemj"});
    return form == LetterForm::Text ? for_text : for_emoji;
}

}  // namespace leyline::platform
