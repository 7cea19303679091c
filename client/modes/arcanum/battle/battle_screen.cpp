#include "client/modes/arcanum/battle/battle_screen.hpp"

#include "client/modes/arcanum/battle/dialogs.hpp"
#include "client/modes/arcanum/world/sounds.hpp"
#include "client/net/company.hpp"
#include "client/screens/saved_runs.hpp"
#include "shared/match/rejection.hpp"
#include "shared/modes/arcanum/model/progress.hpp"

namespace leyline::arcanum::front {
namespace {

// The last blow is seen before the result covers it.
constexpr float kResultDelay = 1.2F;

bool is_decided(const View& view) {
    return view.standing.stage == pb::STAGE_VICTORY || view.standing.stage == pb::STAGE_OVER;
}

bool teaches(const client::Context& context, const Battle& battle) {
    const v1::MatchOptions& options = battle.link().joined().options();
    const std::string& map = options.map();
    const auto campaign = campaign_maps(battle.view().content());
    return !battle.watching() && !options.daily() && !campaign.empty() &&
           (map.empty() || map == campaign.front()->id()) && !has_seen(read_progress(context.profile()), kLessonsStory);
}

}  // namespace

BattleScreen::BattleScreen(client::Context& context, std::shared_ptr<client::MatchLink> link, const Desk& desk)
    : context_(context),
      battle_(std::move(link), [&context](const v1::Rejection& why) { context.toasts.warn(context.words(why)); }),
      renderer_(context.assets),
      desk_(desk) {
    if (teaches(context_, battle_)) lessons_.emplace();
}

void BattleScreen::update(const client::FrameTime& time) {
    now_ = time.now;
    const client::Settings& settings = context_.settings;
    renderer_.set_options({.bloom = settings.bloom,
                           .shake = settings.shake,
                           .flashes = settings.flashes,
                           .aberration = settings.aberration,
                           .numbers = settings.numbers,
                           .motion = settings.motion});
    try {
        battle_.update(time.now, [&](const View& view) {
            if (!battle_.ready()) return;
            renderer_.show_events(view);
            world::sound_events(view, context_.sounds);
            herald_.hear(view, Wording{context_.words}, battle_.watching() ? EntityId{} : battle_.me().hero.id);
        });
    } catch (const client::BadSnapshot& error) {
        context_.toasts.warn(context_.words(reject(v1::Rejection::MALFORMED_MESSAGE, error.what())));
        leave(false);
    }
    if (battle_.ready()) context_.sounds.soundscape = world::soundscape_of(battle_.shown());
    renderer_.update(time.seconds);
    herald_.update(time.seconds);
    follow_lessons();
    if (!battle_.watching()) follow_ending(time.seconds);
}

void BattleScreen::follow_lessons() {
    if (battle_.in_party() || battle_.has_chat()) lessons_.reset();
    if (!lessons_ || !battle_.ready()) return;
    lessons_->follow(battle_.view(), battle_.me());
    if (!lessons_->finished()) return;
    lessons_.reset();
    // If this is lost, the lessons only come once more.
    context_.session().ask_profile_change(std::string{kModeId}, mark_story_request(kLessonsStory),
                                          [](const Verdict&) {});
}

void BattleScreen::follow_ending(float seconds) {
    const bool decided = battle_.ready() && is_decided(battle_.shown()) && is_decided(battle_.view());
    decided_seconds_ = decided ? decided_seconds_ + seconds : 0;
    const std::optional<v1::MatchEnded>& ended = battle_.link().ended();
    if (!ended || exit_ == Exit::Asked) return;
    if (exit_ == Exit::Retry) {
        retry();
    } else if (exit_ == Exit::Back || ended->has_failure()) {
        if (ended->has_failure()) context_.toasts.warn(context_.words(ended->failure()));
        exit_ = Exit::Asked;
        context_.screens.pop();
    }
}

void BattleScreen::leave(bool abandon) {
    if (std::exchange(exit_, Exit::Asked) == Exit::Asked) return;
    context_.session().leave_match(abandon, guarded([this](const Verdict& refused) {
                                       if (refused) context_.toasts.warn(context_.words(*refused));
                                       if (refused && refused->reason() != v1::Rejection::NOT_IN_MATCH) {
                                           exit_ = Exit::None;
                                       } else {
                                           context_.screens.pop();
                                       }
                                   }));
}

void BattleScreen::retry() {
    exit_ = Exit::Asked;
    const v1::MatchOptions& options = battle_.link().joined().options();
    const auto kind = options.daily() ? v1::SavedRun::KIND_DAILY : v1::SavedRun::KIND_SOLO;
    client::start_run(
        context_, options, kind, guarded([this](bool entered) {
            if (entered) {
                context_.screens.replace(std::make_unique<BattleScreen>(context_, context_.session().match()));
            } else {
                exit_ = Exit::None;
            }
        }));
}

void BattleScreen::on_focus_lost() {
    if (battle_.ready() && exit_ == Exit::None) battle_.pause_if_alone();
}

void BattleScreen::draw(ui::Ui& ui) {
    if (!battle_.ready()) {
        ui.batch().fill(ui.canvas(), gfx::kInk);
        return;
    }
    const HudLayout layout{ui.canvas(), lessons_.has_value()};
    Hud hud{ui, battle_, desk_.hand, camera_, Wording{context_.words}, Pictures{context_.assets}, layout};
    camera_.frame(battle_.view().setting.field, ui.canvas(), layout.field);
    draw_field(ui);
    input_.draw_cursor(hud);
    draw_panels(hud);
    act_on_field(hud);
    if (decided_seconds_ > 0) {
        draw_ending(hud);
    } else {
        if (hud.wanted != Dialog::None) open(hud.wanted);
        draw_dialog(hud);
    }
    publish_facts(ui);
}

void BattleScreen::draw_field(ui::Ui& ui) {
    world::Guides guides = guides_for(desk_.hand, battle_.view(), battle_.seat(), input_.target());
    if (input_.cursor()) guides.cursor = input_.cursor();
    const Lesson* lesson = lessons_ ? lessons_->current() : nullptr;
    if (lesson != nullptr && lesson->place != nullptr && !desk_.hand.selected) {
        guides.attention = lesson->place(battle_.view());
        if (guides.ghost && guides.attention == centre(guides.ghost->tile)) guides.attention.reset();
    }
    guides.free_plots |= battle_.view().towers.empty() && !battle_.watching();
    battle_.show_orders(guides);
    renderer_.draw(ui.batch(), battle_.shown(), battle_.shown_tick(), camera_, guides);
}

void BattleScreen::draw_panels(Hud& hud) {
    if (hud.ui.hotkey(hud.ui.key(keys::kDebug), ui::SecondPress::Always)) desk_.debug_overlay = !desk_.debug_overlay;
    if (desk_.debug_overlay) debug_.draw(hud, context_.stats, input_.target());
    draw_pointers(hud, now_);
    draw_top_bar(hud);
    if (desk_.dialog == Dialog::None) draw_notices(hud);
    if (!desk_.debug_overlay) draw_partners(hud, desk_.partners_unfolded);
    herald_.draw(hud, context_.settings.flashes);
    draw_tower_panel(hud);
    if (battle_.watching()) return;
    // Left to right, each widget would touch the one before it, and none could share a draw call with another.
    draw_shop(hud);
    draw_hero_bar(hud);
    if (lessons_ && !desk_.debug_overlay) lessons_->draw(hud);
    draw_plot_ring(hud);
    draw_tool_hints(hud, input_.target());
}

void BattleScreen::act_on_field(Hud& hud) {
    Hand& hand = desk_.hand;
    const FieldInput::Click pressed = input_.read(hud);
    const std::optional<Target>& target = input_.target();
    if (hud.ui.hotkey(hud.ui.key(keys::kShowAll))) camera_.reset();
    if (battle_.watching()) {
        if (pressed != FieldInput::Click::None)
            hand = {.selected = target ? std::optional{target->picked} : std::nullopt};
        return;
    }
    if (client::Company* company = battle_.company(); company != nullptr && target) {
        company->move_cursor(static_cast<float>(target->ground.x), static_cast<float>(target->ground.y), now_);
    }
    if (hud.ui.hotkey(ui::Key::Escape)) {
        if (!hand.busy()) hud.wanted = Dialog::Menu;
        hand.cancel();
    }
    if (pressed == FieldInput::Click::None) return;
    if (!target || (pressed == FieldInput::Click::Secondary && hand.busy())) {
        hand.cancel();
    } else if (pressed == FieldInput::Click::Secondary) {
        battle_.order(move_command(target->ground));
    } else {
        click_field(hud, *target);
    }
}

void BattleScreen::click_field(Hud& hud, const Target& target) {
    Hand& hand = desk_.hand;
    if (hand.tool == Tool{Pinging{}}) {
        const Point tile = centre(target.picked);
        if (client::Company* company = battle_.company())
            company->ping(static_cast<float>(tile.x), static_cast<float>(tile.y));
        hand = {};
    } else if (desk_.debug_overlay && battle_.view().setting.testing && !hand.busy()) {
        battle_.order(debug_.paint(battle_.view(), tile_at(target.ground)));
    } else if (const auto command = click(hand, battle_.view(), battle_.seat(), target)) {
        const bool keeps_tool = hud.ui.key_held(ui::Key::LShift) || hud.ui.key_held(ui::Key::RShift);
        if (battle_.order(*command) && !keeps_tool) hand = {};
    }
}

void BattleScreen::open(Dialog dialog) {
    if (desk_.dialog == Dialog::None) paused_for_dialog_ = battle_.pause_if_alone();
    if (dialog == Dialog::None && std::exchange(paused_for_dialog_, false)) battle_.order(pause_command(false));
    desk_.dialog = dialog;
}

void BattleScreen::draw_dialog(Hud& hud) {
    if (desk_.dialog == Dialog::Skills) {
        if (!draw_skill_tree(hud, desk_.skills_page)) open(Dialog::None);
    } else if (desk_.dialog == Dialog::Abandon) {
        const ui::Question question{hud.words("abandon.title"), hud.words("abandon.text"), hud.words("abandon.yes"),
                                    hud.words("abandon.no"), true};
        const std::optional<bool> answer = ui::confirm(hud.ui, "abandon", question);
        if (answer == true) leave(true);
        if (answer == false) open(Dialog::Menu);
    } else if (desk_.dialog == Dialog::Menu) {
        switch (draw_menu(hud, desk_.debug_overlay)) {
            case MenuChoice::None: break;
            case MenuChoice::Resume: open(Dialog::None); break;
            case MenuChoice::Settings: context_.open_settings(); break;
            case MenuChoice::SaveAndQuit: leave(false); break;
            case MenuChoice::Abandon: open(Dialog::Abandon); break;
        }
    }
}

void BattleScreen::draw_ending(Hud& hud) {
    desk_ = {.debug_overlay = desk_.debug_overlay};
    paused_for_dialog_ = false;
    if (decided_seconds_ < kResultDelay) return;
    const ResultChoice choice = draw_result(hud, decided_seconds_ - kResultDelay, context_.profile().essence());
    if (choice == ResultChoice::None || exit_ != Exit::None) return;
    if (choice == ResultChoice::Endless) {
        battle_.order(endless_command());
        return;
    }
    const bool still_open = battle_.view().standing.stage == pb::STAGE_VICTORY;
    if (still_open && battle_.in_party()) {
        leave(true);  // the others may want to fight on
        return;
    }
    if (still_open) battle_.order(finish_command());
    exit_ = choice == ResultChoice::Retry ? Exit::Retry : Exit::Back;
}

void BattleScreen::publish_facts(ui::Ui& ui) const {
    const View& view = battle_.view();
    const PlayerSeen& me = battle_.me();
    ui.fact("tick", view.tick.count());
    ui.fact("wave", view.standing.wave);
    ui.fact("paused", view.standing.paused);
    ui.fact("citadel", view.standing.citadel);
    ui.fact("gold", me.purse.gold);
    ui.fact("mana", me.purse.mana);
    ui.fact("slain", view.slain);
    ui.fact("enemies", view.enemies.size());
    ui.fact("towers", view.towers.size());
    ui.fact("plots", std::ranges::count(view.setting.field.cells, Ground::Plot));

    // Tiles are evenly spaced on the screen, so three of them place all the others.
    ui.fact("tile.0.0", camera_.to_screen({0, 0}));
    ui.fact("tile.20.0", camera_.to_screen({20, 0}));
    ui.fact("tile.0.10", camera_.to_screen({0, 10}));
}

}  // namespace leyline::arcanum::front
