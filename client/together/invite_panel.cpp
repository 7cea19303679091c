#include "client/together/invite_panel.hpp"

#include "client/hosting/hosting.hpp"
#include "client/screens/current_server.hpp"
#include "client/screens/invites.hpp"
#include "client/together/hosting_screens.hpp"
#include "client/ui/widgets.hpp"

namespace leyline::client {

void InvitePanel::draw(ui::Ui& ui, gfx::Rect row) const {
    const ui::Dictionary& words = context_->words;
    const bool own = !context_->server.remote();
    const gfx::Rect place = gfx::around(gfx::centre(gfx::cut_left(row, 140, 10)), {140, std::min(row.height, 38.F)});
    if (ui::button(ui, "invite.copy", place,
                   {.label = words("invite.copy"), .color = ui::kGreen, .icon = &ui.sprite("plus")}))
        invite_friends(*context_);
    ui::tooltip(ui, {.text = words("invite.copy_help")});
    if (own) {
        if (ui::round_button(ui, "invite.hosting", gfx::centre(gfx::cut_right(row, 38, 6)), 17,
                             {.icon = &ui.sprite("realm")}))
            context_->screens.push(make_hosting_screen(*context_));
        ui::tooltip(ui, {.title = words("hosting.title"), .text = words("hosting.help")});
    }
    ui.set_skin(ui::Skin::Parchment);
    ui::centred_paragraph(ui, row, describe_reach(*context_), ui.body(15));
    if (!own || context_->hosting.is_open()) ui.fact("invite", to_string(present_invite(*context_)));
}

void invite_friends(Context& context) {
    const Verdict failure = context.server.remote() ? Verdict{} : context.hosting.open();
    if (failure) return context.warn(*failure);
    copy_invite(context);
}

}  // namespace leyline::client
