#include "client/screens/settings_screen.hpp"

#include "client/screens/dialog.hpp"

namespace leyline::client {
namespace {

class SettingsScreen final : public Dialog {
public:
    explicit SettingsScreen(Context& context) : Dialog(context), ui_scale_(context.settings.ui_scale) {}

    [[nodiscard]] std::string_view name() const override { return "settings"; }

    void draw(ui::Ui& ui) override {
        ui::modal(ui, name(), {610, 378}, words()("settings.title"), [&](gfx::Rect rest) {
            const gfx::Rect foot = gfx::cut_bottom(rest, 42, 8);
            draw_language(ui, labelled_row(ui, rest, "settings.language"));
            draw_scale(ui, labelled_row(ui, rest, "settings.ui_scale"));
            ui::draw_divider(ui, gfx::cut_top(rest, 8, 6));
            draw_switches(ui, rest);
            const ui::Button done{.label = words()("common.done"), .color = ui::kGreen, .hotkey = ui::Key::Escape};
            if (ui::button(ui, "settings.done", gfx::around(gfx::centre(foot), {200, foot.height}), done)) {
                context().screens.pop();
            }
        });
    }

private:
    void draw_language(ui::Ui& ui, const gfx::Rect& rect) {
        std::string& language = context().settings.language;
        std::vector<std::string> names;
        names.reserve(kLanguages.size());
        for (const std::string code : kLanguages) names.push_back(words()("language." + code));
        std::size_t chosen = std::ranges::find(kLanguages, language) - kLanguages.begin();
        if (ui::tabs(ui, "settings.language", rect, names, chosen)) language = kLanguages.at(chosen);
    }

    void draw_scale(ui::Ui& ui, gfx::Rect rect) {
        ui::label(ui, gfx::cut_right(rect, 58, 6), words().percent(ui_scale_), ui.number(19, gfx::Align::Right));
        ui::slider(ui, "settings.ui_scale", rect, {kSmallestUiScale, kLargestUiScale, 0.05F}, ui_scale_);
        // Scaling in mid-drag would move the slider from under the pointer.
        if (!ui.input().pointer.left.down) context().settings.ui_scale = ui_scale_;
    }

    void draw_switches(ui::Ui& ui, const gfx::Rect& rect) {
        constexpr float kGutter = 36;
        const gfx::Vec cell{(rect.width - kGutter) / 2, 38};
        for (std::size_t index = 0; index < kSwitches.size(); ++index) {
            const auto& [switch_name, member] = kSwitches[index];
            const gfx::Vec place{sf::Vector2<std::size_t>{index % 2, index / 2}};
            const gfx::Vec at = gfx::corner(rect) + gfx::Vec{place.x * (cell.x + kGutter), place.y * (cell.y + 2)};
            const std::string key = std::string{"settings."} + switch_name;
            ui::toggle(ui, key, {at, cell}, words()(key), context().settings.*member);
            ui::tooltip(ui, {.text = words()(key + "_help")});
        }
    }

    float ui_scale_;
};

}  // namespace

std::unique_ptr<Screen> make_settings_screen(Context& context) { return std::make_unique<SettingsScreen>(context); }

}  // namespace leyline::client
