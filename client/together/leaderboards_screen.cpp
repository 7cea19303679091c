// The leaderboards, and the way into the daily challenges.
#include <fmt/format.h>

#include "client/together/page.hpp"
#include "client/together/screens.hpp"

namespace leyline::client {
namespace {

constexpr const char* kDailyBoard = "daily";

class LeaderboardsScreen final : public Page {
public:
    explicit LeaderboardsScreen(Context& context) : Page(context, "leaderboards") {}

    LeaderboardsScreen(Context& context, v1::Leaderboard staged)
        : Page(context, "leaderboards"), asked_(modes_.front()->id(), kDailyBoard), shown_(std::move(staged)) {}

private:
    void draw_contents(ui::Ui& ui, gfx::Rect inside) override {
        if (modes_.empty()) return;
        if (ui::tabs(ui, "leaderboards.mode", tab_row(ui, inside), titles_of(context(), modes_), mode_)) board_ = 0;
        const ClientMode& mode = *modes_[mode_];
        const Mode& rules = context().session().rules(mode.id())->mode();
        Catalogue catalogue = mode.catalogue(context());
        std::vector<Catalogue::Board>& boards = catalogue.boards;
        if (rules.has_daily_challenge()) boards.insert(boards.begin(), {words()("leaderboards.daily"), kDailyBoard});
        if (boards.empty()) return;

        choose_board(ui, inside, boards);
        const Catalogue::Board& board = boards.at(board_);
        if (board.by_party_size)
            draw_party_sizes(ui, ui.compact() ? gfx::cut_bottom(inside, 30, 8) : gfx::cut_bottom(inside, 34, 10),
                             rules.max_players());
        fetch_if_new(std::string{mode.id()},
                     board.by_party_size ? fmt::format("{}:{}", board.id, partners_ + 1) : board.id);
        if (board.id == kDailyBoard)
            draw_challenge(ui, ui.compact() ? gfx::cut_bottom(inside, 42, 6) : gfx::cut_bottom(inside, 62, 10), mode);
        draw_ranks(ui, section(ui, inside, board.title), catalogue);
        if (asking_) ask_about_saved_run(ui, mode);
    }

    // From a list at the side or, where there is no room for one, by stepping through them.
    void choose_board(ui::Ui& ui, gfx::Rect& rest, const std::vector<Catalogue::Board>& boards) {
        std::vector<std::string> titles;
        titles.reserve(boards.size());
        for (const Catalogue::Board& board : boards) titles.push_back(board.title);
        if (ui.compact()) {
            ui::stepper(ui, "leaderboards.board", tab_row(ui, rest), titles, board_);
            return;
        }
        ui::list(ui, "leaderboards.boards", gfx::cut_left(rest, 330, 14), titles.size(), 38,
                 [&](std::size_t index, const gfx::Rect& row) {
                     const std::string id = fmt::format("leaderboards.board.{}", index);
                     if (choice(ui, id, gfx::inset(row, 4, 3), titles[index], index == board_)) board_ = index;
                 });
    }

    void fetch_if_new(const std::string& mode, const std::string& board) {
        if (waiting() || std::exchange(asked_, {mode, board}) == std::pair{mode, board}) return;
        shown_.reset();
        context().session().fetch_leaderboard(mode, board,
                                              then([this] { shown_ = context().session().leaderboard(); }));
    }

    void draw_party_sizes(ui::Ui& ui, const gfx::Rect& rect, std::uint32_t most) {
        std::vector<std::string> sizes;
        for (std::uint32_t size = 1; size <= most; ++size)
            sizes.push_back(words()("leaderboards.party", {{"count", size}}));
        ui::tabs(ui, "leaderboards.party", rect, sizes, partners_);
    }

    void draw_challenge(ui::Ui& ui, gfx::Rect rest, const ClientMode& mode) {
        const bool spent = shown_ && shown_->attempted();
        const ui::Button go{.label = words()(spent ? "leaderboards.play_again" : "leaderboards.play"),
                            .color = spent ? ui::kBlue : ui::kGreen,
                            .enabled = shown_ && !waiting()};
        const gfx::Rect place =
            gfx::around(gfx::centre(gfx::cut_right(rest, 190, 12)), {190, std::min(44.F, rest.height - 4)});
        if (ui::button(ui, "leaderboards.play", place, go)) {
            asking_ = context().saved_run(mode.id()) != nullptr;
            if (!asking_) play(mode);
        }
        ui::centred_paragraph(ui, rest, words()(spent ? "leaderboards.spent" : "leaderboards.rules"), ui.body(16));
    }

    void ask_about_saved_run(ui::Ui& ui, const ClientMode& mode) {
        const auto answer = ui::confirm(ui, "leaderboards.replace",
                                        {words()("leaderboards.daily"), words()("lobby.replaces"),
                                         words()("leaderboards.play"), words()("common.cancel"), true});
        asking_ = !answer.has_value();
        if (answer.value_or(false)) play(mode);
    }

    void play(const ClientMode& mode) {
        v1::MatchOptions options;
        options.set_mode(std::string{mode.id()});
        options.set_daily(true);
        context().session().start_match(
            options, then([this, &mode] {
                asked_ = {};
                context().screens.push(mode.match_screen(context(), context().session().match()));
            }));
    }

    void draw_ranks(ui::Ui& ui, gfx::Rect rect, const Catalogue& catalogue) const {
        if (!shown_) return;
        if (shown_->rows().empty()) return draw_nothing(ui, rect, "leaderboards.empty");
        const auto draw_row = [&](std::size_t index, gfx::Rect row, const v1::Leaderboard::Row& entry) {
            row = striped(ui, index, row, entry.player_id() == context().profile().player_id());
            ui::label(ui, gfx::cut_left(row, 52, 6), words().number(entry.rank()), ui.number(19, gfx::Align::Right));
            const gfx::Rect honour = gfx::cut_left(row, 24, 6);
            if (entry.rank() <= 3) ui.batch().fit(ui.sprite(entry.rank() == 1 ? "star" : "star_empty"), honour);
            ui::label(ui, gfx::cut_right(row, 230), catalogue.name_score(entry.score(), entry.tiebreak()),
                      ui.body(17, gfx::Align::Right));
            ui::label(ui, row, entry.name(), ui.heading(18, gfx::Align::Left));
        };
        if (shown_->has_own() && shown_->rows_size() > 10) draw_row(0, gfx::cut_bottom(rect, 32, 6), shown_->own());
        ui::list(ui, "leaderboards.rows", rect, shown_->rows().size(), 32, [&](std::size_t index, gfx::Rect row) {
            draw_row(index, row, shown_->rows(static_cast<int>(index)));
        });
    }

    std::vector<const ClientMode*> modes_ = context().offered_modes();
    std::size_t mode_ = 0;
    std::size_t board_ = 0;
    std::size_t partners_ = 0;
    std::pair<std::string, std::string> asked_;
    std::optional<v1::Leaderboard> shown_;
    bool asking_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_leaderboards_screen(Context& context) {
    return std::make_unique<LeaderboardsScreen>(context);
}

std::unique_ptr<Screen> make_staged_leaderboards_screen(Context& context, v1::Leaderboard board) {
    return std::make_unique<LeaderboardsScreen>(context, std::move(board));
}

}  // namespace leyline::client
