// A scene's server is the player's own and has no operator, so these tell its session what a dedicated one would.
#include "client/together/moderation_screens.hpp"
#include "client/together/screens.hpp"

namespace leyline::client {
namespace {

void stage_message(Context& context, const std::function<void(v1::ServerMessage&)>& fill) {
    v1::ServerMessage message;
    fill(message);
    context.session().moderation().receive(message);
}

void stage_operator(Context& context) {
    constexpr std::uint32_t kDay = 86400;
    stage_message(context, [](v1::ServerMessage& message) {
        message.mutable_welcome()->set_chat_kept_seconds(30 * kDay);
        message.mutable_welcome()->set_reports_kept_seconds(90 * kDay);
        message.mutable_welcome()->set_addresses_kept_seconds(7 * kDay);
    });
    context.staged_profile.emplace(context.session().profile()).set_guest(false);
}

void stage_moderator(Context& context) {
    stage_operator(context);
    stage_message(context, [](v1::ServerMessage& message) { message.mutable_standing()->set_moderator(true); });
}

v1::ChatLine staged_line(std::uint64_t id, const std::string& name, const std::string& text) {
    v1::ChatLine line;
    line.set_id(id);
    line.set_player_id(name);
    line.set_name(name);
    line.set_text(text);
    return line;
}

v1::ChatLine rude_line(const Context& context) {
    return staged_line(2, "Corvin", context.words("reports.sample.rude"));
}

std::unique_ptr<Screen> stage_reports(Context& context) {
    stage_moderator(context);
    stage_message(context, [&](v1::ServerMessage& message) {
        v1::Reports& reports = *message.mutable_reports();
        reports.set_open_count(2);
        for (const char* name : {"Corvin", "Ёжик Щука", "Bramble"}) {
            v1::Reports::Report& report = *reports.add_reports();
            report.set_id(reports.reports_size());
            report.set_at("2026-07-07T18:05:00Z");
            report.set_player_id(name);
            report.set_name(name);
            report.set_reporter("Isolde");
            report.set_reason("abuse");
        }
        reports.mutable_reports(2)->set_outcome("dismissed");
        v1::Reports::Report& first = *reports.mutable_reports(0);
        first.set_line_id(2);
        first.set_muted(true);
        *first.add_context() = staged_line(1, "Isolde", context.words("lobby.sample"));
        *first.add_context() = rude_line(context);
        *first.add_context() = staged_line(3, "Ярополк", context.words("reports.sample.calm"));
    });
    return make_staged_reports_screen(context);
}

Scene over_the_profile(std::string name, const std::function<std::unique_ptr<Screen>(Context&)>& dialog) {
    return {std::move(name), [dialog](Context& context) {
                stage_operator(context);
                context.popup.show(dialog(context));
                return make_profile_screen(context);
            }};
}

// Until the toast that comes with it has gone.
Scene once_told(Scene scene) {
    scene.warm_up_seconds = 10;
    return scene;
}

}  // namespace

std::vector<Scene> moderation_scenes() {
    const auto sanction = [](Context& context) {
        v1::Moderate order;
        order.set_action(v1::Moderate::ACTION_BAN);
        context.popup.show(make_sanction_dialog(context, order, "Corvin"));
        return stage_reports(context);
    };
    const auto forced_password = [](Context& context) {
        stage_message(context,
                      [](v1::ServerMessage& message) { message.mutable_standing()->set_must_change_password(true); });
        return make_password_dialog(context);
    };
    const auto stopping = [](Context& context) {
        stage_moderator(context);
        stage_message(context,
                      [](v1::ServerMessage& message) { message.mutable_stop_countdown()->set_seconds_left(7200); });
        return make_profile_screen(context);
    };
    return {
        over_the_profile("report", [](Context& context) { return make_report_dialog(context, rude_line(context)); }),
        once_told({"reports", stage_reports}),
        once_told({"sanction", sanction}),
        over_the_profile("account", make_account_dialog),
        over_the_profile("password", forced_password),
        over_the_profile("deletion", make_deletion_dialog),
        {"stopping", stopping}};
}

}  // namespace leyline::client
