// The leaderboards, and the way into the daily challenges.
#include <fmt/format.h>

#include "client/screens/saved_runs.hpp"
#include "client/together/moderation_screens.hpp"
#include "client/together/screens.hpp"
#include "client/together/titled_screen.hpp"

namespace leyline::client {
namespace {

constexpr const char* kDailyBoard = "daily";
constexpr std::chrono::seconds kDailyRefreshPeriod{10};

class LeaderboardsScreen final : public TitledScreen {
public:
    explicit LeaderboardsScreen(Context& context) : TitledScreen(context, "leaderboards") {}

    LeaderboardsScreen(Context& context, v1::Leaderboard staged)
        : TitledScreen(context, "leaderboards"), asked_(modes_.front()->id, kDailyBoard), shown_(std::move(staged)) {}

    void update(const FrameTime& time) override {
        TitledScreen::update(time);
        now_ = time.now;
        // After a match, the board is out of date.
        if (!context().screens.top().is_menu()) asked_ = {};
    }

private:
    void draw_contents(ui::Ui& ui, gfx::Rect inside) override {
        if (modes_.empty()) return;
        if (ui::tabs(ui, "leaderboards.mode", tab_row(ui, inside), titles_of(context(), modes_), mode_)) board_ = 0;
        const ClientMode& mode = *modes_[mode_];
        const Mode& rules = context().session().rules(mode.id)->mode();
        ModeDescription description = mode.describe(context());
        std::vector<ModeDescription::Board>& boards = description.boards;
        if (rules.has_daily_challenge()) boards.insert(boards.begin(), {words()("leaderboards.daily"), kDailyBoard});
        if (!context().session().welcome().takes_visitors()) {
            const auto name_rating = [this](std::int64_t rating, std::int64_t games) {
                return words()("versus.rating_and_games", {{"rating", std::to_string(rating)}, {"games", games}});
            };
            boards.insert(boards.begin() + (rules.has_daily_challenge() ? 1 : 0),
                          {words()("versus.ratings"), "rating", false, name_rating});
        }
        if (boards.empty()) return;

        choose_board(ui, inside, boards);
        const ModeDescription::Board& board = boards.at(board_);
        if (board.by_party_size)
            draw_party_sizes(ui, ui.compact() ? gfx::cut_bottom(inside, 30, 8) : gfx::cut_bottom(inside, 34, 10),
                             rules.max_players());
        fetch_if_new(std::string{mode.id},
                     board.by_party_size ? fmt::format("{}:{}", board.id, partners_ + 1) : board.id);
        if (board.id == kDailyBoard)
            draw_challenge(ui, ui.compact() ? gfx::cut_bottom(inside, 76, 4) : gfx::cut_bottom(inside, 114, 6), mode,
                           description);
        if (board.name_score) description.name_score = board.name_score;
        draw_ranks(ui, section(ui, inside, board.title), description);
    }

    // From a list at the side or, where there is no room for one, by stepping through them.
    void choose_board(ui::Ui& ui, gfx::Rect& rest, const std::vector<ModeDescription::Board>& boards) {
        std::vector<std::string> titles;
        titles.reserve(boards.size());
        for (const ModeDescription::Board& board : boards) titles.push_back(board.title);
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
        if (waiting()) return;
        if (std::exchange(asked_, {mode, board}) != std::pair{mode, board}) {
            shown_.reset();
            fetched_at_ = now_;
            context().session().fetch_leaderboard(mode, board,
                                                  then([this] { shown_ = context().session().leaderboard(); }));
        } else if (board == kDailyBoard && fetched_at_ && now_ - *fetched_at_ > kDailyRefreshPeriod) {
            refresh_quietly();
        }
    }

    // So that a screen that is left open moves on to the next day's challenge.
    void refresh_quietly() {
        fetched_at_ = now_;
        context().session().fetch_leaderboard(asked_.first, asked_.second,
                                              guarded([this, asked = asked_](const Verdict& refusal) {
                                                  if (!refusal && asked == asked_)
                                                      shown_ = context().session().leaderboard();
                                              }));
    }

    void draw_party_sizes(ui::Ui& ui, const gfx::Rect& rect, std::uint32_t most) {
        std::vector<std::string> sizes;
        for (std::uint32_t size = 1; size <= most; ++size)
            sizes.push_back(words()("leaderboards.party", {{"count", size}}));
        ui::tabs(ui, "leaderboards.party", rect, sizes, partners_);
    }

    void draw_challenge(ui::Ui& ui, gfx::Rect rest, const ClientMode& mode, const ModeDescription& description) {
        if (!shown_) return;
        const std::string day = day_of_challenge(*shown_);
        const RunFilter dailies{.mode = std::string{mode.id}, .kind = v1::SavedRun::KIND_DAILY};
        const auto begun = saved_runs(context(), {.mode = dailies.mode, .kind = dailies.kind, .day = day});
        gfx::Rect row = gfx::cut_bottom(rest, ui.compact() ? 32 : 42, 2);
        const float width = (row.width - 16) / 3;
        std::string terms = time_left_words(words(), std::chrono::seconds{shown_->seconds_left()});
        if (description.name_daily && !shown_->daily_terms().empty())
            terms = description.name_daily(shown_->daily_terms()) + " · " + terms;
        const std::string rules = words()("leaderboards.rules", {{"day", day}});
        if (ui.narrow()) {
            ui::centred_paragraph(ui, rest, terms, ui.heading(15));
            ui::hover_area(ui, "leaderboards.terms", rest);
            ui::tooltip(ui, {.text = rules});
        } else {
            ui::label(ui, gfx::cut_top(rest, ui.compact() ? 20 : 24), terms, ui.heading(ui.compact() ? 15 : 17));
            ui::centred_paragraph(ui, rest, rules, ui.body(16, gfx::Align::Centre));
        }
        ui.fact("day", day);

        const gfx::Rect list = gfx::cut_left(row, width, 8);
        if (!saved_runs(context(), dailies).empty()) draw_saved_runs_button(ui, context(), list, dailies);
        const bool idle = !waiting() && !entering_;
        const ui::Button go{.label = words()(begun.empty() ? "leaderboards.play" : "leaderboards.play_anew"),
                            .color = begun.empty() ? ui::kGreen : ui::kBlue,
                            .enabled = idle};
        if (ui::button(ui, "leaderboards.play", gfx::cut_left(row, width, 8), go)) play(mode, day);
        const ui::Button go_on{.label = words()("saved_runs.continue"), .color = ui::kGreen, .enabled = idle};
        if (!begun.empty() && ui::button(ui, "leaderboards.continue", row, go_on))
            continue_run(context(), *begun.front(), entering(mode));
    }

    // Midnight may have passed since the board was fetched.
    void play(const ClientMode& mode, const std::string& day) {
        v1::MatchOptions options = options_for(mode.id);
        options.set_daily(true);
        context().session().fetch_leaderboard(options.mode(), kDailyBoard, then([this, &mode, options, day] {
                                                  shown_ = context().session().leaderboard();
                                                  if (day_of_challenge(*shown_) != day)
                                                      return context().toasts.show(words()("leaderboards.new_day"));
                                                  start_run(context(), options, v1::SavedRun::KIND_DAILY,
                                                            entering(mode));
                                              }));
    }

    OnEntry entering(const ClientMode& mode) {
        entering_ = true;
        return guarded([this, &mode](bool entered) {
            entering_ = false;
            if (entered) context().screens.push(mode.match_screen(context(), context().session().match()));
        });
    }

    void draw_ranks(ui::Ui& ui, gfx::Rect rect, const ModeDescription& description) const {
        if (!shown_) return;
        if (shown_->rows().empty()) return draw_nothing(ui, rect, "leaderboards.empty");
        const bool timed = shown_->own().ticks() > 0 ||
                           std::ranges::any_of(shown_->rows(), [](const auto& entry) { return entry.ticks() > 0; });
        const auto draw_row = [&](std::size_t index, gfx::Rect row, const v1::Leaderboard::Row& entry) {
            const bool own = entry.player_id() == context().profile().player_id();
            row = striped(ui, index, row, own);
            if (context().session().moderation().kept().reports.count() > 0) {
                const gfx::Rect button = gfx::cut_right(row, 20, 8);
                if (!own)
                    draw_report_button(ui, context(), fmt::format("leaderboards.report.{}", index), button,
                                       subject_named(entry.player_id(), entry.name()));
            }
            ui::label(ui, gfx::cut_left(row, ui.narrow() ? 34 : 52, 6), words().number(entry.rank()),
                      ui.number(19, gfx::Align::Right));
            const gfx::Rect honour = gfx::cut_left(row, 24, 6);
            if (entry.rank() <= 3) ui.batch().fit(ui.sprite(entry.rank() == 1 ? "star" : "star_empty"), honour);
            if (timed) {
                const std::string time =
                    entry.ticks() > 0 ? clock_text(Ticks{static_cast<Ticks::rep>(entry.ticks())}) : "";
                ui::label(ui, gfx::cut_right(row, 56, 6), time, ui.number(17, gfx::Align::Right));
            }
            ui::label(ui, gfx::cut_right(row, std::min(230.F, row.width * 0.6F)),
                      description.name_score(entry.score(), entry.tiebreak()), ui.body(17, gfx::Align::Right));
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
    Clock::time_point now_;
    std::optional<Clock::time_point> fetched_at_;
    bool entering_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_leaderboards_screen(Context& context) {
    return std::make_unique<LeaderboardsScreen>(context);
}

std::unique_ptr<Screen> make_staged_leaderboards_screen(Context& context, v1::Leaderboard board) {
    return std::make_unique<LeaderboardsScreen>(context, std::move(board));
}

}  // namespace leyline::client
