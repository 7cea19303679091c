#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "client/screens/client_mode.hpp"

// Reporting, moderating, and the player's own account. The dialogs are for Context::popup.
namespace leyline::client {

// About this line or, if it has no text, about its player.
[[nodiscard]] std::unique_ptr<Screen> make_report_dialog(Context& context, v1::ChatLine subject);

[[nodiscard]] v1::ChatLine subject_named(const std::string& player_id, const std::string& name);

// A round button, as wide as `rect`, that opens that dialog.
void draw_report_button(ui::Ui& ui, Context& context, const std::string& id, const gfx::Rect& rect,
                        const v1::ChatLine& subject);

// `order` names the player, the report and the action that is offered first.
[[nodiscard]] std::unique_ptr<Screen> make_sanction_dialog(Context& context, v1::Moderate order, std::string name,
                                                           std::function<void()> on_done = {});

[[nodiscard]] std::unique_ptr<Screen> make_reports_screen(Context& context);
// For scenes: it shows what the session has, without asking the server.
[[nodiscard]] std::unique_ptr<Screen> make_staged_reports_screen(Context& context);

[[nodiscard]] std::unique_ptr<Screen> make_account_dialog(Context& context);
[[nodiscard]] std::unique_ptr<Screen> make_password_dialog(Context& context);
[[nodiscard]] std::unique_ptr<Screen> make_deletion_dialog(Context& context);

[[nodiscard]] std::vector<Scene> moderation_scenes();

// "30 days", as it stands after "for" or "in".
[[nodiscard]] std::string span_text(const ui::Dictionary& words, std::chrono::seconds span);

// How long this server keeps chat, in a sentence.
[[nodiscard]] std::string chat_retention_text(const Context& context);

// "Name: text", neither of which can reorder or break what stands round it.
[[nodiscard]] std::string quoted_line(const v1::ChatLine& line);

}  // namespace leyline::client
