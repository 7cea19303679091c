#include <array>

#include "client/together/moderation_screens.hpp"
#include "client/together/request_dialog.hpp"
#include "shared/core/text.hpp"

namespace leyline::client {
namespace {

// They are sent as they stand, so that an operator can count them whatever the players' languages.
constexpr std::array kGrounds{"abuse", "spam", "cheating", "name", "other"};
constexpr std::size_t kLongestRemark = 180;

class ReportDialog final : public RequestDialog {
public:
    ReportDialog(Context& context, v1::ChatLine subject)
        : RequestDialog(context, "report"),
          subject_(std::move(subject)),
          party_(context.session().party_channel().party().code()) {}

    void draw(ui::Ui& ui) override {
        ui::modal(ui, name(), {600, 400}, words()("report.title"), [&](gfx::Rect rest) {
            const bool takes_reports = moderation().kept().reports.count() > 0;
            draw_buttons(ui, button_row(ui, rest), takes_reports);
            draw_subject(ui, gfx::cut_top(rest, 62, 8));
            if (!takes_reports) {
                const bool own_game = context().session().welcome().takes_visitors();
                return draw_outcome(ui, rest, words()(own_game ? "report.no_operator" : "report.not_taken"));
            }
            std::vector<std::string> grounds;
            grounds.reserve(kGrounds.size());
            for (const char* ground : kGrounds) grounds.push_back(words()(std::string{"report.ground."} + ground));
            ui::stepper(ui, "report.ground", labelled_row(ui, rest, "report.why"), grounds, ground_);
            const ui::TextField look{.placeholder = words()("report.optional"), .most_letters = kLongestRemark};
            if (ui::text_field(ui, "report.remark", labelled_row(ui, rest, "report.remark"), look, remark_)) send();
            const char* hint = moderation().kept().chat.count() > 0 ? "report.hint" : "report.hint_no_chat";
            draw_outcome(ui, rest, words()(hint, {{"span", span_text(words(), moderation().kept().reports)}}));
        });
    }

private:
    [[nodiscard]] const ModerationState& moderation() const { return context().session().moderation(); }

    void draw_subject(ui::Ui& ui, const gfx::Rect& rect) const {
        ui::draw_plate(ui, rect, gfx::rgb(0x1c2240));
        const std::string text = subject_.text().empty() ? isolated(subject_.name()) : quoted_line(subject_);
        const gfx::TextStyle style{gfx::Font::Body, 17, gfx::kParchment, gfx::Align::Centre};
        const gfx::Rect inside = gfx::inset(rect, 10, 5);
        const float height = ui::paragraph_height(ui, inside.width - 20, text, style);
        ui::scroll(ui, "report.line", inside, height,
                   [&](gfx::Rect whole) { ui::centred_paragraph(ui, whole, text, style); });
    }

    void draw_buttons(ui::Ui& ui, gfx::Rect row, bool takes_reports) {
        if (moderation().standing().moderator() &&
            ui::button(ui, "report.moderate", gfx::cut_right(row, (row.width - 24) / 3, 12),
                       {.label = words()("report.moderate")})) {
            v1::Moderate order;
            order.set_action(v1::Moderate::ACTION_MUTE);
            order.set_player_id(subject_.player_id());
            context().popup.show(make_sanction_dialog(context(), std::move(order), subject_.name()));
        }
        const ui::Button go{.label = words()(takes_reports ? "report.go" : "report.mute"), .color = ui::kRed};
        if (!draw_back_and_go(ui, row, go)) return;
        if (takes_reports) return send();
        context().session().party_channel().set_muted(subject_.player_id(), true);
        context().popup.close();
    }

    void send() {
        if (waiting()) return;
        v1::ReportPlayer report;
        report.set_player_id(subject_.player_id());
        report.set_line_id(subject_.id());
        report.set_party(party_);
        report.set_reason(kGrounds.at(ground_) + (remark_.empty() ? "" : ": " + remark_));
        context().session().report_player(report, then([this] {
                                              context().toasts.show(words()("report.sent"));
                                              context().popup.close();
                                          }));
    }

    v1::ChatLine subject_;
    std::string party_;
    std::size_t ground_ = 0;
    std::string remark_;
};

}  // namespace

std::unique_ptr<Screen> make_report_dialog(Context& context, v1::ChatLine subject) {
    return std::make_unique<ReportDialog>(context, std::move(subject));
}

v1::ChatLine subject_named(const std::string& player_id, const std::string& name) {
    v1::ChatLine subject;
    subject.set_player_id(player_id);
    subject.set_name(name);
    return subject;
}

void draw_report_button(ui::Ui& ui, Context& context, const std::string& id, const gfx::Rect& rect,
                        const v1::ChatLine& subject) {
    if (ui::round_button(ui, id, gfx::centre(rect), rect.width / 2 - 1, {.icon = &ui.sprite("alert")})) {
        context.popup.show(make_report_dialog(context, subject));
    }
    ui::tooltip(ui, {.title = context.words(subject.text().empty() ? "report.player" : "report.line")});
}

}  // namespace leyline::client
