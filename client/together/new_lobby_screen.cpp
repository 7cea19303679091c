#include <fmt/format.h>

#include <set>

#include "client/together/party.hpp"
#include "client/together/screens.hpp"
#include "client/together/titled_screen.hpp"

namespace leyline::client {
namespace {

class NewLobbyScreen final : public TitledScreen {
public:
    explicit NewLobbyScreen(Context& context) : TitledScreen(context, "new_lobby") {}

    // Changes this lobby, and begins with what it has.
    NewLobbyScreen(Context& context, const v1::Party& party)
        : TitledScreen(context, "change_lobby"),
          changing_(true),
          partners_(std::max(1U, party.max_players()) - 1),
          listed_(party.listed()),
          modifiers_(party.options().modifiers().begin(), party.options().modifiers().end()),
          opening_(party.options().opening()) {
        const v1::MatchOptions& now = party.options();
        const auto mode = std::ranges::find(modes_, now.mode(), &ClientMode::id);
        if (mode == modes_.end()) return;
        mode_ = static_cast<std::size_t>(mode - modes_.begin());
        const std::vector<ModeDescription::Offer> offers = (*mode)->describe(context).offers;
        const auto offer = std::ranges::find_if(offers, [&now](const ModeDescription::Offer& each) {
            return each.options.map() == now.map() && each.options.difficulty() == now.difficulty() &&
                   each.options.challenge() == now.challenge() && each.options.sandbox() == now.sandbox();
        });
        if (offer != offers.end()) offer_ = static_cast<std::size_t>(offer - offers.begin());
    }

private:
    void draw_contents(ui::Ui& ui, gfx::Rect inside) override {
        if (modes_.empty()) return;
        gfx::Rect tabs = tab_row(ui, inside);
        if (ui::button(ui, "new_lobby.versus", gfx::cut_right(tabs, 140, 14),
                       {.label = words()("versus.title"), .icon = &ui.sprite("swords"), .enabled = !waiting()}))
            context().screens.replace(
                changing_ ? make_change_to_versus_screen(context()) : make_versus_choice_screen(context()),
                Transition::Cut);
        if (ui::tabs(ui, "new_lobby.mode", tabs, titles_of(context(), modes_), mode_)) {
            offer_ = 0;
            modifiers_.clear();
            opening_.clear();
        }
        const ClientMode& mode = *modes_[mode_];
        const ModeDescription description = mode.describe(context());
        gfx::Rect side = gfx::cut_right(inside, std::min(340.F, inside.width * 0.43F), ui.compact() ? 12 : 18);

        const gfx::Rect offers = section(ui, inside, words()("new_lobby.what"));
        ui::list(ui, "new_lobby.offers", offers, description.offers.size(), 42, [&](std::size_t index, gfx::Rect row) {
            if (choice(ui, fmt::format("new_lobby.offer.{}", index), gfx::inset(row, 6, 4),
                       description.offers[index].title, index == offer_))
                offer_ = index;
        });

        ui.set_skin(ui::Skin::Parchment);
        if (const gfx::Sprite* picture = mode.hub_card(context()).picture) draw_picture(ui, side, *picture);
        const std::uint32_t most = context().session().rules(mode.id)->mode().max_players();
        if (most > 1) draw_party_size(ui, side, most);
        ui::toggle(ui, "new_lobby.listed", gfx::cut_top(side, 34, 6), words()("new_lobby.listed"), listed_);
        if (!description.modifiers.empty() || !description.openings.empty()) {
            const std::size_t count = modifiers_.size() + (opening_.empty() ? 0 : 1);
            choosing_extras_ |= ui::button(ui, "new_lobby.extras", gfx::cut_top(side, 34, 6),
                                           {.label = words()("party.extras", {{"count", count}})});
        }

        const int members = changing_ ? context().session().party_channel().party().members_size() : 1;
        const bool fits = std::cmp_less_equal(members, std::min<std::size_t>(partners_ + 1, most));
        const ui::Button go{.label = words()(changing_ ? "change_lobby.go" : "new_lobby.go"),
                            .color = ui::kGreen,
                            .enabled = !waiting() && fits && offer_ < description.offers.size()};
        if (ui::button(ui, "new_lobby.go", gfx::cut_bottom(side, 44, 8), go)) create(description);
        std::string hint = words()(listed_ ? "new_lobby.hint_listed" : "new_lobby.hint_private");
        if (most == 1) hint = words()("new_lobby.hint_alone") + ' ' + hint;
        ui::paragraph(ui, side, fits ? hint : words()("change_lobby.too_few_seats"), ui.body(16));
        if (choosing_extras_) draw_extras(ui, description);
    }

    void draw_extras(ui::Ui& ui, const ModeDescription& description) {
        ui::modal(ui, "extras", {680, 560}, words()("party.extras_title"), [&](gfx::Rect rest) {
            const gfx::Rect foot = gfx::cut_bottom(rest, ui.compact() ? 32 : 42, 8);
            ui::flow(ui, "extras.rows", rest, [&](gfx::Rect& rows) {
                for (const ModeDescription::Extra& extra : description.modifiers) {
                    if (draw_extra(ui, rows, "extras.modifier.", extra, modifiers_.contains(extra.id)) &&
                        modifiers_.erase(extra.id) == 0)
                        modifiers_.insert(extra.id);
                }
                if (!description.openings.empty())
                    ui::label(ui, gfx::cut_top(rows, 30), words()("party.one_opening"), ui.heading(18));
                for (const ModeDescription::Extra& extra : description.openings) {
                    if (draw_extra(ui, rows, "extras.opening.", extra, opening_ == extra.id))
                        opening_ = opening_ == extra.id ? "" : extra.id;
                }
            });
            const ui::Button done{.label = words()("common.done"), .color = ui::kGreen, .hotkey = ui::Key::Escape};
            if (ui::button(ui, "extras.done", gfx::around(gfx::centre(foot), {200, foot.height}), done))
                choosing_extras_ = false;
        });
    }

    // Returns whether it was clicked.
    static bool draw_extra(ui::Ui& ui, gfx::Rect& rows, const std::string& prefix, const ModeDescription::Extra& extra,
                           bool taken) {
        const bool clicked = ui::toggle(ui, prefix + extra.id, gfx::cut_top(rows, 30), extra.title, taken);
        gfx::cut_top(rows, ui::paragraph(ui, rows, extra.help, ui.body(15)), 8);
        return clicked;
    }

    // In whatever height the form leaves.
    static void draw_picture(ui::Ui& ui, gfx::Rect& side, const gfx::Sprite& picture) {
        constexpr float kFormHeight = 270;
        const float whole = side.width * picture.box.height / picture.box.width;
        const float height = std::min(whole, side.height - kFormHeight);
        if (height < whole / 2) return;
        const gfx::Rect window = gfx::cut_top(side, height, 14);
        ui.batch().stretch(picture.part(gfx::around({0.5F, 0.5F}, {1, height / whole})), window);
        ui::nine_slice(ui.batch(), ui.sprite("plate_rim"), gfx::inset(window, -1));
    }

    void draw_party_size(ui::Ui& ui, gfx::Rect& side, std::uint32_t most) {
        std::vector<std::string> sizes;
        for (std::uint32_t size = 1; size <= most; ++size) sizes.push_back(std::to_string(size));
        gfx::Rect row = gfx::cut_top(side, 34, 10);
        ui::label(ui, gfx::cut_left(row, row.width * 0.32F), words()("new_lobby.seats"), ui.body(18));
        partners_ = std::min<std::size_t>(partners_, most - 1);
        ui::tabs(ui, "new_lobby.seats", row, sizes, partners_);
    }

    void create(const ModeDescription& description) {
        v1::CreateLobby lobby;
        v1::MatchOptions& options = *lobby.mutable_options() = description.offers[offer_].options;
        // An earlier leader may have chosen what this one has not unlocked.
        for (const ModeDescription::Extra& extra : description.modifiers) {
            if (modifiers_.contains(extra.id)) options.add_modifiers(extra.id);
        }
        if (std::ranges::count(description.openings, opening_, &ModeDescription::Extra::id) > 0)
            options.set_opening(opening_);
        lobby.set_listed(listed_);
        lobby.set_max_players(static_cast<std::uint32_t>(partners_ + 1));
        if (changing_) return context().session().change_lobby(lobby, then([this] { context().screens.pop(); }));
        context().session().create_lobby(lobby,
                                         then([this] { context().screens.replace(make_lobby_screen(context())); }));
    }

    bool changing_ = false;
    std::vector<const ClientMode*> modes_ = context().offered_modes();
    std::size_t mode_ = 0;
    std::size_t offer_ = 0;
    std::size_t partners_ = 3;
    bool listed_ = true;
    std::set<std::string> modifiers_;
    std::string opening_;
    bool choosing_extras_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_new_lobby_screen(Context& context) { return std::make_unique<NewLobbyScreen>(context); }

std::unique_ptr<Screen> make_change_lobby_screen(Context& context) {
    return std::make_unique<NewLobbyScreen>(context, context.session().party_channel().party());
}

}  // namespace leyline::client
