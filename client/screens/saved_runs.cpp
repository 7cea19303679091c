#include "client/screens/saved_runs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/screens/client_mode.hpp"
#include "client/screens/dialog.hpp"
#include "shared/core/text.hpp"

namespace leyline::client {
namespace {

ui::Question question_about(Context& context, const std::string& topic, const v1::SavedRun& run) {
    const RunWords about = describe_saved_run(context, run);
    const auto part = [&](const char* name) {
        return context.words(fmt::format("saved_runs.{}.{}", topic, name),
                             {{"kind", about.kind}, {"progress", about.progress}});
    };
    return {part("title"), part("text"), part("yes"), context.words("saved_runs.keep"), true};
}

Session::OnReply telling_refusal(Context& context, const OnEntry& on_entry) {
    return [&context, on_entry](const Verdict& refusal) {
        if (refusal) context.warn(*refusal);
        on_entry(!refusal);
    };
}

class SavedRunsScreen final : public Dialog {
public:
    SavedRunsScreen(Context& context, RunFilter filter) : Dialog(context), filter_(std::move(filter)) {}

    [[nodiscard]] std::string_view name() const override { return "saved_runs"; }

    void draw(ui::Ui& ui) override {
        const std::vector<const v1::SavedRun*> runs = saved_runs(context(), filter_);
        ui.fact("saved_runs", runs.size());
        const auto doomed = std::ranges::find(runs, doomed_, &v1::SavedRun::run_id);
        if (!doomed_.empty() && doomed != runs.end()) return ask_before_giving_up(ui, **doomed);
        ui::modal(ui, "saved_runs", {720, 440}, words()("saved_runs.title"), [&](gfx::Rect rest) {
            const gfx::Rect foot = button_row(ui, rest);
            if (runs.empty())
                ui::centred_paragraph(ui, rest, words()("saved_runs.none"), ui.body(18, gfx::Align::Centre));
            ui::list(ui, "saved_runs.list", rest, runs.size(), ui.narrow() ? 90 : 56,
                     [&](std::size_t index, const gfx::Rect& row) { draw_run(ui, index, row, *runs[index]); });
            const ui::Button back{.label = words()("common.back"), .enabled = !busy_, .hotkey = ui::Key::Escape};
            if (ui::button(ui, "saved_runs.back", gfx::around(gfx::centre(foot), {200, foot.height}), back))
                context().screens.pop();
        });
    }

private:
    void draw_run(ui::Ui& ui, std::size_t index, gfx::Rect row, const v1::SavedRun& run) {
        if (index % 2 == 0) ui.batch().fill(row, gfx::faded(ui::kSepia, 0.1F));
        row = gfx::inset(row, 8, 5);
        const ClientMode* mode = context().offered_mode(run.mode());
        gfx::Rect own_line = ui.narrow() ? gfx::inset(gfx::cut_bottom(row, 34), 0, -4) : gfx::Rect{};
        gfx::Rect& buttons = ui.narrow() ? own_line : row;
        const auto offer = [&](const std::string& id, gfx::Color color, bool enabled) {
            return ui::button(ui, fmt::format("{}.{}", id, index), gfx::inset(gfx::cut_right(buttons, 116, 8), 0, 6),
                              {.label = words()(id), .color = color, .enabled = enabled && !busy_});
        };
        if (offer("saved_runs.give_up", ui::kRed, true)) doomed_ = run.run_id();
        if (offer("saved_runs.continue", ui::kGreen, mode != nullptr)) enter(run);

        RunWords about = describe_saved_run(context(), run);
        if (filter_.mode.empty() && mode != nullptr)
            about.kind = fmt::format("{} · {}", mode->hub_card(context()).title, about.kind);
        ui::label(ui, gfx::cut_top(row, 25), about.kind, ui.heading(18, gfx::Align::Left));
        ui::label(ui, row, about.progress, ui.body(16));
    }

    void enter(const v1::SavedRun& run) {
        busy_ = true;
        continue_run(context(), run, guarded([this](bool entered) {
                         busy_ = false;
                         if (entered) context().screens.replace(context().match_screen(context().session().match()));
                     }));
    }

    void ask_before_giving_up(ui::Ui& ui, const v1::SavedRun& run) {
        const std::optional<bool> answer = ui::confirm(ui, "give_up", question_about(context(), "ask_give_up", run));
        if (!answer) return;
        const std::string id = std::exchange(doomed_, {});
        if (!*answer) return;
        busy_ = true;
        context().session().abandon_run(id, guarded([this](const Verdict& refusal) {
                                            busy_ = false;
                                            if (refusal) context().warn(*refusal);
                                        }));
    }

    RunFilter filter_;
    std::string doomed_;  // the id of the run that the player is being asked about
    bool busy_ = false;
};

class ReplaceRunScreen final : public Dialog {
public:
    ReplaceRunScreen(Context& context, v1::SavedRun run, std::function<void(bool)> on_answer)
        : Dialog(context), run_(std::move(run)), on_answer_(std::move(on_answer)) {}

    [[nodiscard]] std::string_view name() const override { return "replace_run"; }

    void draw(ui::Ui& ui) override {
        const std::optional<bool> answer = ui::confirm(ui, "replace", question_about(context(), "ask_replace", run_));
        if (!answer) return;
        context().screens.pop();
        on_answer_(*answer);
    }

private:
    v1::SavedRun run_;
    std::function<void(bool)> on_answer_;
};

void start_in_place(Context& context, const v1::MatchOptions& options, const RunFilter& place,
                    const OnEntry& on_entry) {
    const auto go_on = [&context, options, on_entry](bool agreed) {
        if (!agreed) return on_entry(false);
        context.session().start_match(options, telling_refusal(context, on_entry));
    };
    const std::vector<const v1::SavedRun*> holders = saved_runs(context, place);
    if (holders.empty()) return go_on(true);
    context.screens.push(std::make_unique<ReplaceRunScreen>(context, *holders.front(), go_on));
}

}  // namespace

std::vector<const v1::SavedRun*> saved_runs(const Context& context, const RunFilter& filter) {
    const auto fits = [](const std::string& wanted, const std::string& value) {
        return wanted.empty() || wanted == value;
    };
    std::vector<const v1::SavedRun*> runs;
    for (const v1::SavedRun& run : context.profile().saved_runs()) {
        if (fits(filter.mode, run.mode()) && fits(filter.map, run.map()) && fits(filter.day, run.day()) &&
            filter.kind.value_or(run.kind()) == run.kind()) {
            runs.push_back(&run);
        }
    }
    return runs;
}

RunWords describe_saved_run(Context& context, const v1::SavedRun& run) {
    const ui::Dictionary& words = context.words;
    const ClientMode* mode = context.offered_mode(run.mode());
    v1::MatchOptions options = options_for(run.mode(), run.map(), run.difficulty());
    options.set_challenge(run.challenge());
    const std::string place = mode != nullptr ? mode->describe(context).name_run(options) : run.mode();
    RunWords about{words("saved_runs.solo"),
                   words("saved_runs.progress", {{"place", place}, {"wave", std::max(1U, run.wave())}})};
    if (run.kind() == v1::SavedRun::KIND_DAILY) about.kind = words("saved_runs.daily", {{"day", run.day()}});
    if (run.kind() == v1::SavedRun::KIND_LESSON) about.kind = words("saved_runs.lesson");
    if (run.kind() == v1::SavedRun::KIND_PARTY) {
        std::vector<std::string> partners;
        std::ranges::transform(run.partners(), std::back_inserter(partners), isolated);
        about.kind = run.partners().empty()
                         ? words("saved_runs.party")
                         : words("saved_runs.partners", {{"names", fmt::to_string(fmt::join(partners, ", "))}});
    }
    if (!run.versus().empty()) {
        const std::string kind = words("versus.kind." + run.versus());
        about.kind = run.partners().empty() ? kind : fmt::format("{} · {}", kind, about.kind);
        if (run.wave() == 0) about.progress = place;
    }
    return about;
}

std::unique_ptr<Screen> make_saved_runs_screen(Context& context, RunFilter filter) {
    return std::make_unique<SavedRunsScreen>(context, std::move(filter));
}

void draw_saved_runs_button(ui::Ui& ui, Context& context, const gfx::Rect& place, const RunFilter& filter,
                            gfx::Color color) {
    const std::string label = context.words("saved_runs.button", {{"count", saved_runs(context, filter).size()}});
    if (ui::button(ui, "saved_runs", place, {.label = label, .color = color}))
        context.screens.push(make_saved_runs_screen(context, filter));
}

void continue_run(Context& context, const v1::SavedRun& run, const OnEntry& on_entry) {
    context.session().resume_run(run.mode(), run.run_id(), telling_refusal(context, on_entry));
}

void start_run(Context& context, const v1::MatchOptions& options, v1::SavedRun::Kind kind, const OnEntry& on_entry) {
    RunFilter place{.mode = options.mode(), .kind = kind};
    if (kind == v1::SavedRun::KIND_LESSON) place.map = options.map();
    if (kind != v1::SavedRun::KIND_DAILY || saved_runs(context, place).empty())
        return start_in_place(context, options, place, on_entry);
    // Only the server knows what day it is there.
    const auto with_board = [&context, options, place, on_entry](bool fetched) mutable {
        if (!fetched) return on_entry(false);
        place.day = day_of_challenge(context.session().leaderboard());
        start_in_place(context, options, place, on_entry);
    };
    context.session().fetch_leaderboard(options.mode(), "daily", telling_refusal(context, with_board));
}

std::string time_left_words(const ui::Dictionary& words, std::chrono::seconds left) {
    const std::chrono::hh_mm_ss time{ceil<std::chrono::minutes>(std::max(left, std::chrono::seconds{0}))};
    return words("leaderboards.time_left", {{"hours", time.hours().count()}, {"minutes", time.minutes().count()}});
}

std::string day_of_challenge(const v1::Leaderboard& daily_board) {
    return daily_board.board().substr(daily_board.board().find(':') + 1);
}

}  // namespace leyline::client
