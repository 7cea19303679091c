#include "client/screens/settings_screen.hpp"

#include <fmt/format.h>

#include <SFML/Window/VideoMode.hpp>

#include "client/screens/dialog.hpp"
#include "client/screens/keys_page.hpp"
#include "client/screens/palette.hpp"

namespace leyline::client {
namespace {

constexpr std::array kSettingsPages{"general", "effects", "sound", "keys"};
constexpr auto kUsualResolutions = std::to_array<Resolution>({{960, 540},
                                                              {1024, 768},
                                                              {1280, 720},
                                                              {1280, 800},
                                                              {1366, 768},
                                                              {1600, 900},
                                                              {1920, 1080},
                                                              {2560, 1080},
                                                              {2560, 1440},
                                                              {3440, 1440},
                                                              {3840, 2160}});

// Those that the display has room for, and the player's own.
std::vector<Resolution> offered_resolutions(Resolution chosen) {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    std::vector<Resolution> offered{chosen};
    for (const Resolution usual : kUsualResolutions) {
        if (usual != chosen && usual.width <= desktop.width && usual.height <= desktop.height) offered.push_back(usual);
    }
    std::ranges::sort(offered, {}, [](Resolution each) { return std::pair{each.width, each.height}; });
    return offered;
}

class SettingsScreen final : public Dialog {
public:
    SettingsScreen(Context& context, SettingsPage page, std::string_view beneath)
        : Dialog(context),
          page_(static_cast<std::size_t>(page)),
          ui_scale_(context.settings.ui_scale),
          resolutions_(offered_resolutions(context.settings.resolution)),
          keys_(context, beneath) {}

    [[nodiscard]] std::string_view name() const override { return "settings"; }

    void draw(ui::Ui& ui) override {
        ui::modal(ui, name(), {680, 500}, words()("settings.title"), [&](gfx::Rect rest) {
            const gfx::Rect foot = button_row(ui, rest);
            ui::tabs(ui, "settings.page", ui.compact() ? gfx::cut_top(rest, 30, 10) : gfx::cut_top(rest, 36, 16),
                     entries("settings.page.", kSettingsPages), page_);
            draw_page(ui, rest);
            const ui::Button done{.label = words()("common.done"), .color = ui::kGreen, .hotkey = ui::Key::Escape};
            if (ui::button(ui, "settings.done", gfx::around(gfx::centre(foot), {200, foot.height}), done)) {
                context().screens.pop();
            }
        });
    }

private:
    [[nodiscard]] Settings& settings() const { return context().settings; }

    [[nodiscard]] std::vector<std::string> entries(const std::string& prefix, std::span<const char* const> ids) const {
        std::vector<std::string> names;
        for (const char* id : ids) names.push_back(words()(prefix + id));
        return names;
    }

    void draw_languages(ui::Ui& ui, const gfx::Rect& rect) const {
        constexpr std::size_t kMostTabs = 4;
        const std::vector<std::string>& codes = words().languages();
        std::vector<std::string> names;
        std::ranges::transform(codes, std::back_inserter(names), ui::name_of_language);
        // One whose pack is off shows as English, which is the first.
        std::size_t chosen = (std::ranges::find(codes, settings().language) - codes.begin()) % codes.size();
        const auto chooser = codes.size() <= kMostTabs ? ui::tabs : ui::stepper;
        if (chooser(ui, "settings.language", rect, names, chosen)) settings().language = codes.at(chosen);
    }

    void draw_page(ui::Ui& ui, const gfx::Rect& rect) {
        const auto flowing = [&](void (SettingsScreen::*draw_rows)(ui::Ui&, gfx::Rect&)) {
            ui::flow(ui, fmt::format("settings.rows.{}", page_), rect,
                     [&](gfx::Rect& rest) { (this->*draw_rows)(ui, rest); });
        };
        switch (static_cast<SettingsPage>(page_)) {
            case SettingsPage::General: flowing(&SettingsScreen::draw_general); break;
            case SettingsPage::Effects: flowing(&SettingsScreen::draw_effects); break;
            case SettingsPage::Sound: flowing(&SettingsScreen::draw_sound); break;
            case SettingsPage::Keys: keys_.draw(ui, rect); break;
        }
    }

    void draw_general(ui::Ui& ui, gfx::Rect& rest) {
        const float gap = ui.compact() ? 0 : 12;
        draw_languages(ui, labelled_row(ui, rest, "settings.language"));
        if (words().has("settings.language_note"))
            ui::label(ui, gfx::cut_top(rest, 18), words()("settings.language_note"), ui.body(14, gfx::Align::Right));
        gfx::cut_top(rest, gap);
        draw_resolution(ui, labelled_row(ui, rest, "settings.resolution"));
        gfx::cut_top(rest, gap / 3);
        draw_switch(ui, rest, "fullscreen", settings().fullscreen);
        gfx::cut_top(rest, gap);
        draw_scale(ui, rest);
        gfx::cut_top(rest, gap);
        draw_palette(ui, labelled_row(ui, rest, "settings.palette"));
    }

    void draw_resolution(ui::Ui& ui, const gfx::Rect& rect) {
        std::vector<std::string> names;
        names.reserve(resolutions_.size());
        for (const auto [width, height] : resolutions_) names.push_back(fmt::format("{} × {}", width, height));
        std::size_t chosen = std::ranges::find(resolutions_, settings().resolution) - resolutions_.begin();
        if (ui::stepper(ui, "settings.resolution", rect, names, chosen)) settings().resolution = resolutions_[chosen];
    }

    void draw_scale(ui::Ui& ui, gfx::Rect& rest) {
        gfx::Rect row = labelled_row(ui, rest, "settings.ui_scale");
        ui::label(ui, gfx::cut_right(row, 62, 6), words().percent(ui_scale_), ui.number(19, gfx::Align::Right));
        ui::slider(ui, "settings.ui_scale", row, {kSmallestUiScale, kLargestUiScale, 0.05F}, ui_scale_);
        draw_note(ui, rest, words()("settings.ui_scale_help"));
        // Scaling in mid-drag would move the slider from under the pointer.
        if (!ui.input().pointer.left.down) settings().ui_scale = ui_scale_;
    }

    void draw_palette(ui::Ui& ui, const gfx::Rect& rect) {
        if (!PaletteFilter::available()) {
            ui::label(ui, rect, words()("settings.no_palettes"), ui.body(17));
            return;
        }
        auto chosen = static_cast<std::size_t>(settings().palette);
        ui::stepper(ui, "settings.palette", rect, entries("settings.palettes.", kPaletteNames), chosen);
        settings().palette = static_cast<Palette>(chosen);
    }

    void draw_effects(ui::Ui& ui, gfx::Rect& rest) {
        for (const auto& [key, member] : kEffectSwitches) draw_switch(ui, rest, key, settings().*member);
    }

    void draw_sound(ui::Ui& ui, gfx::Rect& rest) {
        for (const auto& [key, member] : kVolumes) {
            const std::string id = std::string{"settings."} + key;
            gfx::Rect row = labelled_row(ui, rest, id);
            float share = static_cast<float>(settings().*member) / kFullVolume;
            ui::label(ui, gfx::cut_right(row, 62, 6), words().percent(share), ui.number(19, gfx::Align::Right));
            if (ui::slider(ui, id, row, {}, share))
                settings().*member = static_cast<int>(std::lround(share * kFullVolume));
        }
        ui::draw_divider(ui, gfx::cut_top(rest, 12, 8));
        draw_switch(ui, rest, "captions", settings().captions);
    }

    void draw_switch(ui::Ui& ui, gfx::Rect& rest, std::string_view key, bool& value) const {
        const std::string id = fmt::format("settings.{}", key);
        ui::toggle(ui, id, gfx::cut_top(rest, 28, 8), words()(id), value);
        draw_note(ui, rest, words()(id + "_help"));
    }

    // Tucked under the row before it.
    static void draw_note(ui::Ui& ui, gfx::Rect& rest, const std::string& text) {
        gfx::cut_top(rest, -11);
        gfx::cut_top(rest, ui::paragraph(ui, rest, text, {.size = 15, .color = ui::kDeepTeal}), 5);
    }

    std::size_t page_;
    float ui_scale_;
    std::vector<Resolution> resolutions_;
    KeysPage keys_;
};

}  // namespace

std::unique_ptr<Screen> make_settings_screen(Context& context, SettingsPage page, std::string_view beneath) {
    return std::make_unique<SettingsScreen>(context, page, beneath);
}

}  // namespace leyline::client
