#include "client/screens/account_screens.hpp"
#include "client/screens/current_server.hpp"
#include "client/together/moderation_screens.hpp"
#include "client/together/screens.hpp"
#include "client/together/titled_screen.hpp"

namespace leyline::client {
namespace {

class ProfileScreen final : public TitledScreen {
public:
    explicit ProfileScreen(Context& context) : TitledScreen(context, "profile") {
        context.session().fetch_history(then());
    }

private:
    void draw_contents(ui::Ui& ui, gfx::Rect inside) override {
        draw_identity(ui, ui.compact() ? gfx::cut_top(inside, 50, 6) : gfx::cut_top(inside, 54, 10));
        const std::vector<const ClientMode*> modes = context().offered_modes();
        gfx::Rect below = inside;
        gfx::Rect row = gfx::cut_top(below, 176, 12);
        const float width = (row.width + 12) / static_cast<float>(std::max<std::size_t>(1, modes.size())) - 12;
        std::vector<Pane> panes;
        for (const ClientMode* mode : modes) {
            const std::string title = mode->hub_card(context()).title;
            panes.push_back({title, gfx::cut_left(row, width, 12), [this, &ui, mode, title](const gfx::Rect& rect) {
                                 draw_progress(ui, section(ui, rect, title), *mode);
                             }});
        }
        const std::string recent = words()("profile.recent");
        panes.push_back({recent, below, [&](const gfx::Rect& rect) { draw_history(ui, section(ui, rect, recent)); }});
        draw_panes(ui, inside, panes);
    }

    void draw_progress(ui::Ui& ui, const gfx::Rect& rect, const ClientMode& mode) const {
        const auto progress = mode.describe(context()).progress;
        const float height =
            std::clamp(rect.height / static_cast<float>(std::max<std::size_t>(1, progress.size())), 27.F, 40.F);
        ui::list(ui, "profile." + std::string{mode.id}, rect, progress.size(), height,
                 [&](std::size_t index, gfx::Rect row) {
                     const auto& [name, value] = progress[index];
                     row = striped(ui, index, row);
                     const gfx::TextStyle figures = ui.number(18, gfx::Align::Right);
                     ui::label(ui, gfx::cut_right(row, ui.typesetter().measure(value, figures).x, 8), value, figures);
                     ui::label(ui, row, name, ui.body(17));
                 });
    }

    void draw_identity(ui::Ui& ui, gfx::Rect rest) const {
        const v1::Profile& profile = context().profile();
        const auto& remote = context().server.remote();
        ui::draw_medal(ui, gfx::centre(gfx::cut_left(rest, rest.height + 6, 10)), rest.height / 2 - 1,
                       gfx::rgb(0x3f7fa0), &context().assets.sheet("hub")["portrait"]);
        gfx::Rect row = gfx::cut_top(rest, 30);
        draw_account_buttons(ui, row);
        if (profile.guest() &&
            ui::button(ui, "profile.claim", gfx::cut_right(row, 150, 6), {.label = words()("claim.title")})) {
            context().screens.push(make_claim_screen(context()));
        }
        // The balances are kept in sight, and where the profile is kept becomes the name's tooltip.
        gfx::Rect& balances = ui.narrow() ? rest : row;
        for (const auto& [icon, amount] :
             {std::pair{"coin", profile.coins()}, std::pair{"essence", profile.essence()}}) {
            const std::string text = words().number(static_cast<double>(amount));
            const float width = ui.typesetter().measure(text, ui.number(21)).x + 46;
            ui::icon_label(ui, ui.narrow() ? gfx::cut_left(balances, width) : gfx::cut_right(balances, width),
                           &ui.sprite(icon), text, ui.number(21));
        }
        ui::label(ui, row, profile.name(), ui.heading(25, gfx::Align::Left));
        const std::string where = remote ? words()("profile.on_server", {{"address", to_string(remote->address)}})
                                         : words()("profile.at_home");
        if (!ui.narrow()) return ui::label(ui, rest, where, ui.body(16));
        ui::hover_area(ui, "profile.name", row);
        ui::tooltip(ui, {.text = where});
    }

    void draw_account_buttons(ui::Ui& ui, gfx::Rect& row) const {
        const auto clicked = [&](const char* id, const char* key, const char* icon) {
            return ui::button(ui, id, gfx::cut_right(row, ui.compact() ? 38 : 136, 6),
                              {.label = words()(key), .icon = &ui.sprite(icon), .icon_only = ui.compact()});
        };
        if (clicked("profile.account", "own_account.title", "gear"))
            context().popup.show(make_account_dialog(context()));
        if (context().session().moderation().standing().moderator() &&
            clicked("profile.reports", "reports.title", "alert")) {
            context().screens.push(make_reports_screen(context()));
        }
    }

    void draw_history(ui::Ui& ui, const gfx::Rect& rect) const {
        const auto& runs = context().session().history().runs();
        if (runs.empty()) return draw_nothing(ui, rect, "profile.no_runs");
        ui::list(ui, "profile.runs", rect, runs.size(), ui.compact() ? 48 : 30, [&](std::size_t index, gfx::Rect row) {
            draw_run(ui, striped(ui, index, row), runs[static_cast<int>(index)]);
        });
    }

    void draw_run(ui::Ui& ui, gfx::Rect row, const v1::History::Run& run) const {
        const v1::RunSummary& summary = run.summary();
        v1::MatchOptions options = options_for(run.mode(), summary.map(), summary.difficulty());
        options.set_daily(run.daily());
        options.set_challenge(summary.challenge());
        if (!run.versus().empty())
            options.mutable_versus()->set_kind(run.versus() == "duel" ? v1::Versus::KIND_DUEL : v1::Versus::KIND_RACE);

        gfx::Rect first_line = ui.compact() ? gfx::cut_top(row, 22) : gfx::Rect{};
        ui::label(ui, ui.narrow() ? gfx::cut_right(first_line, 78, 4) : gfx::cut_left(row, 104),
                  run.started_at().substr(0, 10), {gfx::Font::Body, 15, ui::kMuted});
        ui::label(ui, gfx::cut_right(row, ui.narrow() ? 50 : 64), clock_text(Ticks{run.ticks()}),
                  ui.number(16, gfx::Align::Right));
        const gfx::Rect wave = gfx::cut_right(row, 96);
        if (summary.wave() > 0) ui::label(ui, wave, words()("profile.wave", {{"wave", summary.wave()}}), ui.body(16));
        const gfx::Color color = summary.outcome() == v1::OUTCOME_WON    ? ui::kGood
                                 : summary.outcome() == v1::OUTCOME_LOST ? ui::kBad
                                                                         : ui::kMuted;
        ui::label(ui, gfx::cut_right(row, 120), words()("profile.outcome." + short_name(summary.outcome())),
                  {gfx::Font::Body, 16, color});
        const gfx::Rect remark = gfx::cut_right(row, 110);
        if (run.place() > 0) {
            std::string place = words()("versus.place", {{"place", run.place()}});
            if (run.has_rating_change()) place += fmt::format(" {:+.0f}", run.rating_change());
            ui::label(ui, remark, place, {gfx::Font::Body, 15, gfx::kFrost});
        } else if (summary.practice() || run.players() > 1) {
            const std::string party = words()("leaderboards.party", {{"count", run.players()}});
            ui::label(ui, remark, summary.practice() ? words()("profile.practice") : party,
                      {gfx::Font::Body, 15, gfx::kFrost});
        }
        ui::label(ui, ui.compact() ? first_line : row, name_match(context(), options), ui.body(17));
    }
};

}  // namespace

std::unique_ptr<Screen> make_profile_screen(Context& context) { return std::make_unique<ProfileScreen>(context); }

}  // namespace leyline::client
