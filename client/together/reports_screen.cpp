#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "client/together/moderation_screens.hpp"
#include "client/together/titled_screen.hpp"
#include "shared/core/text.hpp"

namespace leyline::client {
namespace {

constexpr float kSecondsBetweenReportFetches = 15;

class ReportsScreen final : public TitledScreen {
public:
    ReportsScreen(Context& context, bool live) : TitledScreen(context, "reports"), live_(live) { fetch(); }

    void update(const FrameTime& time) override {
        TitledScreen::update(time);
        if (&context().screens.top() != this || waiting()) return;
        if (!context().session().moderation().standing().moderator()) return go_back();
        seconds_since_fetch_ += time.seconds;
        if (seconds_since_fetch_ > kSecondsBetweenReportFetches) fetch();
    }

private:
    using Report = v1::Reports::Report;

    void fetch() {
        seconds_since_fetch_ = 0;
        if (!live_) return;
        // A quick moderator may be ahead of the server's allowance, which is no news to show.
        context().session().fetch_reports(guarded([this](const Verdict& refusal) {
            if (!refusal) return;
            if (refusal->reason() != v1::Rejection::TOO_MANY_REQUESTS) return context().warn(*refusal);
            seconds_since_fetch_ = kSecondsBetweenReportFetches - 2;
        }));
    }

    void draw_contents(ui::Ui& ui, gfx::Rect inside) override {
        const v1::Reports& all = context().session().moderation().reports();
        ui.fact("open_reports", all.open_count());
        if (all.reports().empty()) {
            return draw_nothing(ui, ui::panel(ui, inside, ui::Skin::Navy, 0), "reports.none");
        }
        auto chosen = std::ranges::find(all.reports(), chosen_, &Report::id);
        if (chosen == all.reports().end()) chosen = all.reports().begin();
        chosen_ = chosen->id();

        gfx::Rect actions = ui.narrow() ? gfx::cut_bottom(inside, 32, 6) : gfx::Rect{};
        const gfx::Rect left =
            ui.compact() ? gfx::cut_left(inside, ui.narrow() ? 160 : 180, 6) : gfx::cut_left(inside, 300, 12);
        if (!ui.narrow()) actions = ui.compact() ? gfx::cut_bottom(inside, 32, 6) : gfx::cut_bottom(inside, 42, 10);
        draw_list(ui, section(ui, left, words()("reports.open", {{"count", all.open_count()}})), all);
        draw_actions(ui, actions, *chosen);
        draw_report(ui, ui::panel(ui, inside, ui::Skin::Navy, 0), *chosen);
    }

    void draw_list(ui::Ui& ui, const gfx::Rect& rect, const v1::Reports& all) {
        ui::list(ui, "reports.list", rect, all.reports_size(), 46, [&](std::size_t index, gfx::Rect row) {
            const Report& report = all.reports(static_cast<int>(index));
            if (ui.interact(fmt::format("reports.row.{}", index), row).clicked) chosen_ = report.id();
            row = striped(ui, index, row, report.id() == chosen_);
            const bool open = report.outcome().empty();
            ui::label(ui, gfx::cut_top(row, 22), report.name(),
                      {gfx::Font::Heading, 18, open ? gfx::kParchment : ui::kMuted});
            ui::label(ui, row,
                      open ? when(report) : words().name_or_id("reports.outcome." + report.outcome(), report.outcome()),
                      {gfx::Font::Body, 14, open ? gfx::kFrost : ui::kMuted});
        });
    }

    // 2027-01-31 18:05 UTC
    static std::string when(const Report& report) {
        std::string text = printable(report.at()).substr(0, 16);
        std::ranges::replace(text, 'T', ' ');
        return text + " UTC";
    }

    // The stock client's grounds are shown in the moderator's language.
    [[nodiscard]] std::string reason_of(const Report& report) const {
        const std::size_t colon = std::min(report.reason().find(':'), report.reason().size());
        const std::string key = "report.ground." + report.reason().substr(0, colon);
        if (!words().has(key)) return report.reason();
        return words()(key) + report.reason().substr(colon);
    }

    void draw_report(ui::Ui& ui, gfx::Rect rest, const Report& report) const {
        gfx::Rect head = gfx::cut_top(rest, 26, 2);
        if (report.banned() || report.muted()) {
            ui::label(ui, gfx::cut_right(head, std::min(150.F, head.width * 0.45F), 6),
                      words()(report.banned() ? "reports.is_banned" : "reports.is_muted"),
                      {gfx::Font::Body, 16, ui::kBad, gfx::Align::Right});
        }
        ui::label(ui, head, report.name(), ui.heading(22, gfx::Align::Left));
        ui::flow(ui, fmt::format("reports.context.{}", report.id()), rest, [&](gfx::Rect& column) {
            const auto write = [&](const std::string& text, gfx::Color color, bool marked) {
                const gfx::TextStyle style{gfx::Font::Body, 16, color};
                const gfx::Rect place =
                    gfx::cut_top(column, ui::paragraph_height(ui, column.width - 8, text, style) + 3);
                if (marked) ui.batch().fill(place, gfx::faded(ui::kRed, 0.55F));
                ui::paragraph(ui, gfx::inset(place, 4, 1), text, style);
            };
            const std::string reporter = report.reporter().empty() ? words()("reports.gone") : report.reporter();
            write(words()("reports.by", {{"name", isolated(reporter)}, {"reason", isolated(reason_of(report))}}),
                  gfx::kFrost, false);
            ui::draw_divider(ui, gfx::cut_top(column, 10, 4));
            if (report.context().empty()) write(words()("reports.no_chat"), ui::kMuted, false);
            for (const v1::ChatLine& line : report.context()) {
                write(quoted_line(line), line.player_id() == report.player_id() ? ui::kPaleGold : gfx::kParchment,
                      line.id() == report.line_id());
            }
        });
    }

    void draw_actions(ui::Ui& ui, gfx::Rect row, const Report& report) {
        constexpr std::array<std::pair<v1::Moderate::Action, const char*>, 3> kSanctions{
            {{v1::Moderate::ACTION_MUTE, "mute"},
             {v1::Moderate::ACTION_KICK, "kick"},
             {v1::Moderate::ACTION_BAN, "ban"}}};
        const float width = (row.width - 18) / 4;
        v1::Moderate order;
        order.set_player_id(report.player_id());
        order.set_report_id(report.id());
        for (const auto& [action, id] : kSanctions) {
            const ui::Button look{.label = words()(fmt::format("sanction.action.{}", id)), .color = ui::kRed};
            if (!ui::button(ui, fmt::format("reports.{}", id), gfx::cut_left(row, width, 6), look)) continue;
            order.set_action(action);
            context().popup.show(make_sanction_dialog(context(), order, report.name(), guarded([this] { fetch(); })));
        }
        const ui::Button dismiss{.label = words()("reports.dismiss"),
                                 .enabled = report.outcome().empty() && !waiting(),
                                 .second_press = ui::SecondPress::Never};
        if (!ui::button(ui, "reports.dismiss", row, dismiss)) return;
        order.set_action(v1::Moderate::ACTION_DISMISS);
        context().session().moderate(order, then([this] { fetch(); }));
    }

    bool live_;
    std::uint64_t chosen_ = 0;
    float seconds_since_fetch_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_reports_screen(Context& context) { return std::make_unique<ReportsScreen>(context, true); }

std::unique_ptr<Screen> make_staged_reports_screen(Context& context) {
    return std::make_unique<ReportsScreen>(context, false);
}

}  // namespace leyline::client
