// Choosing a race or a duel, and whom to play it with.
#include <fmt/format.h>

#include "client/screens/saved_runs.hpp"
#include "client/together/party.hpp"
#include "client/together/screens.hpp"
#include "client/together/titled_screen.hpp"
#include "shared/versus/seating.hpp"

namespace leyline::client {
namespace {

// Quick races have one size, so that all who want one meet.
constexpr std::uint32_t kQuickRaceSeats = 4;

struct VersusGame {
    const ClientMode* mode;
    v1::Versus::Kind kind;
    std::vector<std::string> maps;  // the first is empty, for any
    std::vector<std::string> map_names;

    [[nodiscard]] bool is_duel() const { return kind == v1::Versus::KIND_DUEL; }
};

std::vector<VersusGame> versus_games(Context& context) {
    std::vector<VersusGame> games;
    for (const ClientMode* mode : context.offered_modes()) {
        const ModeDescription description = mode->describe(context);
        for (const v1::Versus::Kind kind : {v1::Versus::KIND_RACE, v1::Versus::KIND_DUEL}) {
            const std::optional<VersusTerms> terms = context.session().rules(mode->id)->versus_terms(kind);
            if (!terms) continue;
            VersusGame& game = games.emplace_back(VersusGame{mode, kind, {""}, {context.words("versus.any_map")}});
            for (const std::string& map : terms->maps) {
                game.maps.push_back(map);
                game.map_names.push_back(description.name_place(map, ""));
            }
        }
    }
    return games;
}

class VersusChoiceScreen final : public TitledScreen {
public:
    explicit VersusChoiceScreen(Context& context) : TitledScreen(context, "versus") {}

    // Changes this lobby, and begins with what it has.
    VersusChoiceScreen(Context& context, const v1::Party& party) : TitledScreen(context, "versus"), changing_(true) {
        const v1::MatchOptions& now = party.options();
        const v1::Versus& terms = now.versus();
        const auto game = std::ranges::find_if(
            games_, [&](const VersusGame& each) { return each.mode->id == now.mode() && each.kind == terms.kind(); });
        if (game == games_.end()) return;
        game_ = static_cast<std::size_t>(game - games_.begin());
        const auto map = std::ranges::find(game->maps, now.map());
        if (map != game->maps.end()) map_ = static_cast<std::size_t>(map - game->maps.begin());
        racers_ = std::clamp(party.max_players(), 2U, versus::kMostRacers) - 2;
        if (game->is_duel() && terms.seats() > 2) duel_size_ = terms.allied() ? 2 : 1;
        if (now.has_versus() && v1::Versus::Bots_IsValid(terms.bots())) bots_ = terms.bots();
    }

private:
    [[nodiscard]] const VersusGame& game() const { return games_[game_]; }
    [[nodiscard]] bool is_dedicated() const { return !context().session().welcome().takes_visitors(); }

    void draw_contents(ui::Ui& ui, gfx::Rect inside) override {
        if (games_.empty()) return;
        gfx::Rect tabs = tab_row(ui, inside);
        if (changing_ && ui::button(ui, "versus.together", gfx::cut_right(tabs, 130, 12),
                                    {.label = words()("versus.together"), .enabled = !waiting()}))
            context().screens.replace(make_change_lobby_screen(context()), Transition::Cut);
        std::vector<std::string> titles;
        titles.reserve(games_.size());
        for (const VersusGame& each : games_)
            titles.push_back(name_versus(words(), each.mode->hub_card(context()).title, each.kind));
        if (ui::tabs(ui, "versus.game", tabs, titles, game_)) map_ = 0;

        draw_buttons(ui, ui.compact() ? gfx::cut_bottom(inside, 36, 6) : gfx::cut_bottom(inside, 48, 14));
        if (!ui.narrow()) draw_about(ui, gfx::cut_left(inside, inside.width * 0.42F, ui.compact() ? 10 : 22));
        ui.set_skin(ui::Skin::Parchment);
        draw_form(ui, inside);
    }

    void draw_about(ui::Ui& ui, const gfx::Rect& place) const {
        gfx::Rect rest = gfx::inset(ui::panel(ui, place, ui::Skin::Navy, 0), 6, 4);
        if (const gfx::Sprite* picture = game().mode->hub_card(context()).picture;
            picture != nullptr && !ui.compact()) {
            const float whole = rest.width * picture->box.height / picture->box.width;
            const gfx::Rect window = gfx::cut_top(rest, std::min(whole, rest.height * 0.45F), 12);
            ui.batch().stretch(picture->part(gfx::around({0.5F, 0.5F}, {1, window.height / whole})), window);
            ui::nine_slice(ui.batch(), ui.sprite("plate_rim"), gfx::inset(window, -1));
        }
        ui::flow(ui, "versus.about", rest, [&](gfx::Rect& text) { write_about(ui, text); });
    }

    void write_about(ui::Ui& ui, gfx::Rect& rest) const {
        const std::string own = fmt::format("{}.versus.{}", game().mode->id, short_name(game().kind));
        const std::string about = words()(words().has(own) ? own : "versus.about");
        gfx::cut_top(rest, ui::paragraph(ui, rest, about, ui.body(ui.compact() ? 15 : 17)));
    }

    void draw_form(ui::Ui& ui, gfx::Rect rest) {
        const auto row = [&](const char* key) {
            gfx::Rect line = ui.compact() ? gfx::cut_top(rest, 30, 6) : gfx::cut_top(rest, 38, 14);
            ui::label(ui, gfx::cut_left(line, ui.compact() ? 70 : 96), words()(key), ui.body(ui.compact() ? 16 : 19));
            return line;
        };
        ui::stepper(ui, "versus.map", row("versus.map"), game().map_names, map_);
        if (game().is_duel()) {
            ui::tabs(ui, "versus.sides", row("versus.seats"), names_under("versus.size", {"single", "mixed", "allied"}),
                     duel_size_);
        } else {
            std::vector<std::string> sizes;
            for (std::uint32_t size = 2; size <= versus::kMostRacers; ++size) sizes.push_back(std::to_string(size));
            ui::tabs(ui, "versus.seats", row("versus.seats"), sizes, racers_);
        }
        ui::tabs(ui, "versus.bots", row("versus.bots"),
                 names_under("versus.strength", {"none", "weak", "fair", "strong"}), bots_);
        const RunFilter saved{.mode = std::string{game().mode->id}, .kind = v1::SavedRun::KIND_PARTY};
        if (!changing_ && std::ranges::any_of(saved_runs(context(), saved),
                                              [](const v1::SavedRun* run) { return !run->versus().empty(); }))
            draw_saved_runs_button(ui, context(), gfx::cut_bottom(rest, ui.compact() ? 28 : 36, 6), saved);
        ui::flow(ui, "versus.help", rest, [&](gfx::Rect& text) {
            if (ui.narrow()) write_about(ui, text);
            if (!changing_) write_of_quick_matches(ui, text);
        });
    }

    void write_of_quick_matches(ui::Ui& ui, gfx::Rect& rest) const {
        ui::draw_divider(ui, gfx::cut_top(rest, 12, ui.compact() ? 0 : 8));
        if (is_dedicated())
            ui::label(ui, gfx::cut_top(rest, ui.compact() ? 22 : 32, 2), rating_words(),
                      ui.heading(ui.compact() ? 16 : 21));
        const std::string help = words()(is_dedicated() ? "versus.quick_help" : "versus.quick_help_alone");
        gfx::cut_top(rest, ui::paragraph(ui, rest, help, ui.body(ui.compact() ? 14 : 17, gfx::Align::Centre)));
    }

    [[nodiscard]] std::vector<std::string> names_under(std::string_view group,
                                                       std::initializer_list<const char*> keys) const {
        std::vector<std::string> names;
        for (const char* key : keys) names.push_back(words()(fmt::format("{}.{}", group, key)));
        return names;
    }

    [[nodiscard]] std::string rating_words() const {
        const v1::Profile& profile = context().profile();
        if (profile.guest()) return words()("versus.guests_unrated");
        const auto own = std::ranges::find(profile.ratings(), game().mode->id, &v1::Rating::mode);
        if (own == profile.ratings().end()) return words()("versus.no_rating");
        return words()("versus.own_rating",
                       {{"rating", fmt::format("{:.0f}", own->rating())}, {"games", own->games()}});
    }

    void draw_buttons(ui::Ui& ui, gfx::Rect row) {
        const float width = (row.width - 20) / 3;
        const auto offer = [&](const char* id, gfx::Color color, bool possible) {
            return ui::button(ui, id, gfx::cut_right(row, width, 10),
                              {.label = words()(id), .color = color, .enabled = possible && !waiting()});
        };
        Session& session = context().session();
        v1::CreateLobby lobby;
        v1::MatchOptions& options = *lobby.mutable_options() = chosen();
        if (changing_) {
            const v1::Party& party = session.party_channel().party();
            lobby.set_listed(party.listed());
            if (offer("change_lobby.go", ui::kGreen,
                      std::cmp_less_equal(party.members_size(), options.versus().seats())))
                session.change_lobby(lobby, then([this] { context().screens.pop(); }));
            return;
        }
        const auto show_lobby = [this] { context().screens.push(make_lobby_screen(context())); };
        if (offer("versus.quick", ui::kGreen, true)) {
            if (!game().is_duel()) options.mutable_versus()->set_seats(kQuickRaceSeats);
            return session.find_quick_match(options, then(show_lobby));
        }
        if (offer("versus.play_bots", ui::kBlue, bots_ != v1::Versus::BOTS_NONE)) {
            session.start_match(
                options, then([this] { context().screens.push(context().match_screen(context().session().match())); }));
        }
        lobby.set_listed(true);
        if (offer("versus.open_lobby", ui::kBlue, true)) session.create_lobby(lobby, then(show_lobby));
    }

    [[nodiscard]] v1::MatchOptions chosen() const {
        v1::MatchOptions options = options_for(game().mode->id, game().maps[map_]);
        v1::Versus& terms = *options.mutable_versus();
        terms.set_kind(game().kind);
        const std::size_t duellists = duel_size_ == 0 ? 2 : 4;
        terms.set_seats(static_cast<std::uint32_t>(game().is_duel() ? duellists : racers_ + 2));
        terms.set_allied(game().is_duel() && duel_size_ == 2);
        terms.set_bots(static_cast<v1::Versus::Bots>(bots_));
        return options;
    }

    bool changing_ = false;
    std::vector<VersusGame> games_ = versus_games(context());
    std::size_t game_ = 0;
    std::size_t map_ = 0;
    std::size_t racers_ = kQuickRaceSeats - 2;  // less two
    std::size_t duel_size_ = 0;
    std::size_t bots_ = v1::Versus::BOTS_FAIR;
};

}  // namespace

std::unique_ptr<Screen> make_versus_choice_screen(Context& context) {
    return std::make_unique<VersusChoiceScreen>(context);
}

std::unique_ptr<Screen> make_change_to_versus_screen(Context& context) {
    return std::make_unique<VersusChoiceScreen>(context, context.session().party_channel().party());
}

}  // namespace leyline::client
