#include "client/modes/fishing/menus/menus.hpp"

#include "shared/modes/fishing/commands.hpp"

namespace leyline::fishing {
namespace {

void draw_controls(const Page& page, gfx::Rect rect) {
    ui::Ui& ui = page.ui;
    const std::array steps{std::pair{"cast", &tackle_sprite(page.sheet, "rod", page.newest.status.rod())},
                           std::pair{"strike", &page.sheet["float"]}, std::pair{"reel", &page.sheet["fish/perch"]}};
    const float width = (rect.width - 32) / 3;
    for (const auto& [step, picture] : steps) {
        gfx::Rect column = gfx::cut_left(rect, width, 16);
        const gfx::Vec medal = gfx::centre(gfx::cut_top(column, 88, 4));
        ui::draw_medal(ui, medal, 40, gfx::rgb(0x2c5468));
        ui.batch().fit(*picture, gfx::around(medal, {74, 62}));
        ui::label(ui, gfx::cut_top(column, 26, 2), page.say(std::string{"welcome."} + step), ui.heading(21));
        ui::paragraph(ui, column, page.say(std::string{"welcome."} + step + "_help"), ui.body(16, gfx::Align::Centre));
    }
}

std::string draw_tuning_choice(const Page& page, gfx::Rect rect) {
    const auto& tunings = page.content.tunings();
    std::vector<std::string> names;
    for (const pb::Tuning& tuning : tunings) names.push_back(name_in(page.words(), "tuning", tuning.id()));
    auto chosen =
        static_cast<std::size_t>(std::min(index_of(tunings, page.newest.status.tuning()), tunings.size() - 1));
    const bool changed =
        ui::tabs(page.ui, "fishing.tuning", gfx::inset(gfx::cut_left(rect, 290, 16), 0, 5), names, chosen);

    const pb::Tuning& tuning = tunings[static_cast<int>(chosen)];
    const std::string help = "fishing.tuning." + tuning.id() + "_help";
    ui::paragraph(page.ui, rect,
                  (page.words().has(help) ? page.words()(help) + ' ' : "") +
                      page.say(tuning.ranked() ? "welcome.ranked" : "welcome.unranked"),
                  page.ui.body(15));
    return changed ? tuning_command(tuning.id()) : "";
}

MenuChoice draw_welcome(const Page& page) {
    ui::Ui& ui = page.ui;
    MenuChoice choice{Menu::Welcome};
    ui::modal(ui, "fishing.welcome", {760, 496}, page.say("title"), [&](gfx::Rect rest) {
        ui::label(ui, gfx::cut_top(rest, 24, 10), page.say("welcome.one_button", {{"key", page.rod_key()}}),
                  ui.body(18, gfx::Align::Centre));
        gfx::Rect buttons = gfx::inset(gfx::cut_bottom(rest, 46, 12), 120, 0);
        choice.command = draw_tuning_choice(page, gfx::cut_bottom(rest, 44, 6));
        ui::draw_divider(ui, gfx::cut_bottom(rest, 12, 2));
        ui::label(ui, gfx::cut_bottom(rest, 24, 4), page.say("welcome.patience"),
                  {.size = 17, .color = ui::kDeepTeal, .align = gfx::Align::Centre});
        draw_controls(page, rest);

        choice.leave =
            ui::button(ui, "fishing.leave", gfx::cut_left(buttons, 170, 14), {.label = page.say("welcome.leave")});
        const ui::Button play{.label = page.say("welcome.play"), .color = ui::kGreen, .hotkey = ui::Key::Enter};
        if (ui::button(ui, "fishing.play", buttons, play) || ui.hotkey(ui::Key::Escape)) choice.menu = Menu::None;
    });
    return choice;
}

// The shop and the three books are pages of one window.
MenuChoice draw_satchel(const Page& page, Menu menu) {
    ui::Ui& ui = page.ui;
    constexpr std::array kTabs{"rods", "lures", "records", "quests", "achievements"};
    auto tab = static_cast<std::size_t>(menu) - static_cast<std::size_t>(Menu::Rods);
    std::vector<std::string> names;
    names.reserve(kTabs.size());
    for (const char* key : kTabs) names.push_back(page.say(std::string{"menu."} + key));

    MenuChoice choice{menu};
    const bool shop = menu == Menu::Rods || menu == Menu::Lures;
    ui::modal(ui, "fishing.menu", {930, 580}, shop ? page.say("menu.shop") : names[tab], [&](gfx::Rect rest) {
        const gfx::Rect heading{rest.left + 26, rest.top - 52, rest.width - 52, 32};
        ui::icon_label(ui, heading, &ui.sprite("coin"),
                       page.words().number(static_cast<double>(page.context.profile().coins())), ui.number(22));
        if (ui::tabs(ui, "fishing.tab", gfx::cut_top(rest, 34, 8), names, tab)) {
            choice.menu = static_cast<Menu>(static_cast<std::size_t>(Menu::Rods) + tab);
        }
        if (shop) choice.command = draw_shop(page, rest, menu == Menu::Rods);
        if (menu == Menu::Records) draw_records(page, rest);
        if (menu == Menu::Quests) draw_quests(page, rest);
        if (menu == Menu::Achievements) draw_achievements(page, rest);

        const ui::RoundButton close{.icon = &ui.sprite("close"), .color = ui::kRed, .hotkey = ui::Key::Escape};
        if (ui::round_button(ui, "fishing.close", {gfx::right(heading) - 10, gfx::centre(heading).y + 2}, 17, close)) {
            choice.menu = Menu::None;
        }
    });
    return choice;
}

}  // namespace

MenuChoice draw_menu(const Page& page, Menu menu) {
    if (menu == Menu::None) return {};
    return menu == Menu::Welcome ? draw_welcome(page) : draw_satchel(page, menu);
}

void draw_tiles(ui::Ui& ui, std::string_view id, const gfx::Rect& rect, const Grid& grid,
                const std::function<void(int, gfx::Rect)>& draw_tile) {
    const auto rows = static_cast<std::size_t>((grid.count + grid.columns - 1) / grid.columns);
    const float height = std::floor(rect.height / static_cast<float>(grid.rows_in_sight));
    ui::list(ui, id, rect, rows, height, [&](std::size_t row, gfx::Rect rest) {
        const float width = rest.width / static_cast<float>(grid.columns);
        const int first = static_cast<int>(row) * grid.columns;
        for (int index = first; index < std::min(grid.count, first + grid.columns); ++index) {
            const gfx::Rect tile = gfx::inset(gfx::cut_left(rest, width), 4);
            ui.batch().fill(tile, gfx::faded(gfx::rgb(0x8a6430), 0.45F));
            ui.batch().gradient(gfx::inset(tile, 1), gfx::rgb(0xf6ecd2), gfx::rgb(0xe6d4ac));
            ui.set_skin(ui::Skin::Parchment);
            draw_tile(index, gfx::inset(tile, 8));
        }
    });
}

}  // namespace leyline::fishing
