#include "client/modes/arcanum/screens/match_screen.hpp"

#include <functional>
#include "client/audio/cue.hpp"
#include "client/modes/arcanum/world/sounds.hpp"
#include "client/net/local_match.hpp"
#include "shared/match/rejection.hpp"
#include "shared/modes/arcanum/model/progress.hpp"

namespace leyline::arcanum::front {
namespace {

// The last blow is seen before the result covers it.
constexpr float kResultDelay = 1.2F;

bool is_decided(const View& view) {
    return view.standing.stage == pb::STAGE_VICTORY || view.standing.stage == pb::STAGE_OVER;
}

// Going away decides no vote, so those who are left may be a majority that cannot vote again.
bool finish_is_overdue(const View& view) {
    int lead = 0;
    for (const PlayerSeen& player : view.players) {
        if (player.presence.present()) lead += player.presence.vote == pb::VOTE_FINISH ? 1 : -1;
    }
    return view.standing.stage == pb::STAGE_VICTORY && lead > 0;
}

bool teaches(const client::Context& context, const Battle& battle) {
    const v1::MatchOptions& options = battle.link().joined().options();
    const std::string& map = options.map();
    const auto campaign = campaign_maps(battle.view().content());
    return !battle.spectating() && !battle.is_versus() && !options.daily() && options.scenario().empty() &&
           options.challenge().empty() && !options.sandbox() && (map.empty() || map == campaign.front()->id()) &&
           !has_seen(read_progress(context.profile()), kLessonsStory);
}

}  // namespace

MatchScreen::MatchScreen(client::Context& context, const std::shared_ptr<client::MatchLink>& link,
                         const ScreenState& state)
    : BattleScreen(context, link),
      battle_(link, std::bind_front(&client::Context::warn, &context)),
      renderer_(context.assets, context.settings),
      state_(state) {
    if (teaches(context_, battle_)) lesson_ = first_lesson();
    if (!battle_.spectating() && !battle_.is_versus() && !client::is_trial(*link))
        sightings_.emplace(read_progress(context.profile()));
}

void MatchScreen::advance(const client::FrameTime& time) {
    now_ = time.now;
    state_.debug.record_frame(time.seconds, context_.stats);
    try {
        battle_.update(time.now, [&](const View& view) {
            if (!battle_.ready()) return;
            renderer_.show_events(view);
            if (sightings_) sightings_->look_over(view);
            sound_events(view, context_.sounds);
            news_.show_events(view, Wording{context_.words}, battle_.spectating() ? EntityId{} : battle_.me().hero.id);
        });
    } catch (const client::BadSnapshot& error) {
        context_.warn(reject(v1::Rejection::MALFORMED_MESSAGE, error.what()));
        leave(false);
    }
    if (battle_.ready()) context_.sounds.soundscape = soundscape_of(battle_.shown());
    renderer_.update(time.seconds);
    news_.update(time.seconds);
    follow_lesson();
    if (!battle_.spectating() && !battle_.is_versus()) follow_ending(time.seconds);
    if (battle_.ready()) sound_incoming();
    if (battle_.ready()) announce_speed_requests(speed_requests(battle_, Wording{context_.words}));
}

void MatchScreen::sound_incoming() {
    const std::vector<Incoming>& incoming = battle_.view().incoming;
    if (incoming.empty() || incoming.back().id <= last_incoming_) return;
    last_incoming_ = incoming.back().id;
    context_.sounds.play(audio::Cue::LongCall);
}

gfx::Rect MatchScreen::chat_place(const gfx::Rect& canvas) const {
    const HudLayout layout{canvas};
    if (!battle_.is_versus()) return layout.chat;
    return {layout.standings.left,
            battle_.view().setting.contest == pb::CONTEST_DUEL ? gfx::bottom(layout.sends) + 8 : 0, layout.chat.width,
            layout.chat.height};
}

void MatchScreen::follow_lesson() {
    hint_.reset();
    if (battle_.in_party() || battle_.party().has_chat()) lesson_.reset();
    if (!lesson_ || !battle_.ready()) return;
    const View& view = battle_.view();
    lesson_->drop_finished(view.standing.wave, view, battle_.me());
    hint_ = lesson_->hint(view.standing.wave, view, battle_.me());
    if (!lesson_->steps.empty()) return;
    lesson_.reset();
    // If this is lost, the lessons only come once more.
    context_.session().ask_profile_change(std::string{kModeId}, mark_story_request(kLessonsStory),
                                          [](const Verdict&) {});
}

void MatchScreen::follow_ending(float seconds) {
    const bool decided = battle_.ready() && is_decided(battle_.shown()) && is_decided(battle_.view());
    decided_seconds_ = decided ? decided_seconds_ + seconds : 0;
    const std::optional<v1::MatchEnded>& ended = battle_.link().ended();
    if (!decided) party_step_.reset();
    if (party_step_ && (ended || finish_is_overdue(battle_.view()))) return go_to_party(*party_step_);
    if (!ended || leaving() || restarting_) return;
    if (battle_.link().joined().options().daily()) daily_.update(context_, now_);
    const ResultChoice chosen = std::exchange(chosen_, ResultChoice::None);
    if (chosen == ResultChoice::Retry) {
        start_again();
    } else if (chosen == ResultChoice::Back || ended->has_failure()) {
        if (ended->has_failure()) context_.warn(ended->failure());
        leave(false);
    }
}

void MatchScreen::start_again() {
    const v1::MatchOptions& options = battle_.link().joined().options();
    start_next(options, options.daily() ? v1::SavedRun::KIND_DAILY : v1::SavedRun::KIND_SOLO);
}

void MatchScreen::restart() {
    if (client::is_trial(battle_.link())) return start_again();
    if (std::exchange(restarting_, true)) return;
    context_.session().leave_match(true, guarded([this](const Verdict& refused) {
                                       restarting_ = false;
                                       if (refused && refused->reason() != v1::Rejection::NOT_IN_MATCH)
                                           return context_.warn(*refused);
                                       start_again();
                                   }));
}

void MatchScreen::on_focus_lost() {
    if (battle_.ready() && !leaving() && chosen_ == ResultChoice::None) battle_.pause_if_alone();
}

void MatchScreen::draw(ui::Ui& ui) {
    if (!battle_.ready()) {
        ui.batch().fill(ui.canvas(), gfx::kInk);
        return;
    }
    HudLayout layout{ui.canvas(), lesson_.has_value()};
    if (battle_.is_versus()) layout.make_room_for_standings(battle_.view().setting.contest == pb::CONTEST_DUEL);
    Hud hud{ui,    battle_, state_.hand, camera_, state_.pages, Wording{context_.words}, Pictures{context_.assets},
            layout};
    camera_.frame(battle_.view().setting.field, ui.canvas(), layout.field);
    silhouettes_ = silhouettes_of(battle_.view(), std::bind_front(&Pictures::height, &hud.pictures));
    draw_field(ui);
    input_.draw_cursor(ui.batch(), camera_);
    draw_panels(hud);
    selection_ = hud.side_panel.width > 0 ? hud.side_panel : hud.plot_ring;
    act_on_field(hud);
    if (decided_seconds_ > 0) {
        draw_ending(hud);
    } else {
        if (hud.wanted != Dialog::None) open(hud.wanted);
        draw_dialog(hud);
    }
    publish_facts(ui);
}

void MatchScreen::draw_field(ui::Ui& ui) {
    Guides guides = guides_for(state_.hand, battle_.view(), battle_.seat(), input_.target());
    if (input_.cursor()) guides.cursor = input_.cursor();
    if (hint_ && !state_.hand.selected) {
        guides.attention = hint_->place;
        if (guides.ghost && guides.attention == centre(guides.ghost->tile)) guides.attention.reset();
    }
    guides.free_plots |= battle_.view().towers.empty() && !battle_.spectating();
    guides.covered_plots = covered_plots(battle_.view(), silhouettes_);
    if (state_.hand.enemy != EntityId{})
        guides.watched = battle_.shown().locate(state_.hand.enemy, battle_.shown_tick());
    state_.hand.effect = nullptr;
    battle_.show_orders(guides);
    renderer_.draw(ui.batch(), battle_.shown(), battle_.shown_tick(), camera_, guides);
}

void MatchScreen::draw_panels(Hud& hud) {
    if (!battle_.is_versus()) state_.debug.follow_key(hud.ui, keys::kDebug);
    if (state_.debug.open) state_.debug.draw(hud, input_.target());
    draw_party_pointers(hud, now_);
    draw_status_bar(hud);
    draw_controls(hud);
    if (state_.dialog == Dialog::None) draw_notices(hud);
    if (!state_.debug.open && !battle_.is_versus()) draw_party_panel(hud, state_.party_unfolded);
    if (battle_.view().setting.contest == pb::CONTEST_DUEL) draw_sends(hud);
    news_.draw(hud, context_.settings.flashes);
    draw_tower_panel(hud);
    draw_enemy_panel(hud);
    if (battle_.spectating()) return;
    const bool aside_is_free =
        !battle_.party().has_chat() && !battle_.in_party() && !state_.debug.open && (!lesson_ || hud.layout.compact());
    // On a narrow canvas a lesson would cover the card, so the card waits.
    const bool in_play = state_.dialog == Dialog::None && decided_seconds_ == 0 && !(hint_ && hud.layout.narrow());
    if (const pb::EnemyKind* met = sightings_ && in_play ? sightings_->draw(hud, aside_is_free) : nullptr) {
        // If this is lost, the card only comes once more.
        context_.session().ask_profile_change(std::string{kModeId}, mark_enemy_request(met->id()),
                                              [](const Verdict&) {});
    }
    // Left to right, each widget would touch the one before it, and none could share a draw call with another.
    draw_shop(hud);
    draw_hero_bar(hud);
    if (hint_ && !state_.debug.open && draw_hint(hud, *hint_)) lesson_->steps.clear();
    draw_plot_ring(hud);
    draw_tool_hints(hud, input_.target());
}

void MatchScreen::act_on_field(Hud& hud) {
    Hand& hand = state_.hand;
    const WorldInput::Click pressed = input_.read(hud.ui, camera_, battle_, silhouettes_, hand);
    const std::optional<Target>& target = input_.target();
    if (hud.ui.hotkey(hud.ui.key(keys::kShowAll))) camera_.show_all();
    if (target) draw_field_tip(hud, *target);
    if (battle_.spectating()) {
        if (pressed == WorldInput::Click::None) return;
        hand = {.enemy = target ? enemy_at(battle_.view(), *target) : EntityId{}};
        if (target && !hand.busy()) hand.selected = target->picked;
        return;
    }
    if (target) battle_.party().move_cursor(target->ground, now_);
    if ((hand.busy() || !battle_.is_versus()) && hud.ui.hotkey(ui::Key::Escape)) {
        if (!hand.busy()) hud.wanted = Dialog::Menu;
        hand.cancel();
    }
    if (pressed == WorldInput::Click::None) return;
    if (!target || (pressed == WorldInput::Click::Secondary && hand.busy())) {
        hand.cancel();
    } else if (pressed == WorldInput::Click::Secondary) {
        if (!battle_.view().setting.terms.no_hero) battle_.order(move_command(target->ground));
    } else {
        click_field(hud, *target);
    }
}

void MatchScreen::click_field(Hud& hud, const Target& target) {
    Hand& hand = state_.hand;
    if (hand.tool == Tool{Pinging{}}) {
        battle_.party().ping(centre(target.picked));
        hand = {};
    } else if (state_.debug.open && battle_.view().setting.testing && !hand.busy()) {
        battle_.order(state_.debug.paint(battle_.view(), tile_at(target.ground)));
    } else if (const auto command = click(hand, battle_.view(), battle_.seat(), target)) {
        if (command->has_move() && battle_.view().setting.terms.no_hero) return;
        const bool keeps_tool = hud.ui.key_held(ui::Key::LShift) || hud.ui.key_held(ui::Key::RShift);
        if (battle_.order(*command) && !keeps_tool) hand = {};
    }
}

void MatchScreen::open(Dialog dialog) {
    if (state_.dialog == Dialog::None) paused_for_dialog_ = battle_.pause_if_alone();
    if (dialog == Dialog::None && std::exchange(paused_for_dialog_, false)) battle_.order(pause_command(false));
    state_.dialog = dialog;
}

void MatchScreen::draw_question(Hud& hud) {
    const bool restarts = state_.dialog == Dialog::Restart;
    const std::string topic = restarts ? "restart" : "abandon";
    const ui::Question question{hud.words(topic + ".title"), hud.words(topic + ".text"), hud.words(topic + ".yes"),
                                hud.words("abandon.no"), true};
    const std::optional<bool> answer = ui::confirm(hud.ui, topic, question);
    if (answer == false) open(Dialog::Menu);
    if (answer != true) return;
    if (restarts) return restart();
    abandon();
}

void MatchScreen::draw_dialog(Hud& hud) {
    if (state_.dialog == Dialog::Skills) {
        if (!draw_skill_tree(hud, state_.skills_page)) open(Dialog::None);
    } else if (state_.dialog == Dialog::Sandbox) {
        if (!draw_sandbox(hud, state_.sandbox)) open(Dialog::None);
    } else if (state_.dialog == Dialog::Abandon || state_.dialog == Dialog::Restart) {
        draw_question(hud);
    } else if (state_.dialog == Dialog::Menu) {
        switch (draw_menu(hud, state_.debug.open)) {
            case MenuChoice::None: break;
            case MenuChoice::Resume: open(Dialog::None); break;
            case MenuChoice::Restart: open(Dialog::Restart); break;
            case MenuChoice::Settings: context_.open_settings(); break;
            case MenuChoice::SaveAndQuit: leave(false); break;
            case MenuChoice::Abandon: open(Dialog::Abandon); break;
        }
    }
}

void MatchScreen::draw_ending(Hud& hud) {
    state_ = {.debug = state_.debug, .result_page = state_.result_page};
    paused_for_dialog_ = false;
    if (decided_seconds_ < kResultDelay) return;
    ResultFacts facts{decided_seconds_ - kResultDelay, context_.profile().essence()};
    const v1::Leaderboard* board = daily_.board();
    facts.board_known = board != nullptr;
    if (board != nullptr && board->has_own()) facts.rank = board->own().rank();
    const ResultChoice choice = draw_result(hud, context_, facts, state_.result_page, party_step_);
    if (choice == ResultChoice::None || chosen_ != ResultChoice::None || leaving()) return;
    if (choice == ResultChoice::Party) {
        if (battle_.allows(finish_command())) battle_.order(finish_command());
        return;
    }
    party_step_.reset();
    if (choice == ResultChoice::Endless || choice == ResultChoice::Rank) {
        battle_.order(choice == ResultChoice::Endless ? endless_command() : finish_command());
        return;
    }
    const bool still_open = battle_.view().standing.stage == pb::STAGE_VICTORY;
    if (still_open && battle_.in_party()) {
        leave(true);  // the others may want to fight on
        return;
    }
    if (still_open) battle_.order(finish_command());
    chosen_ = choice;
}

void MatchScreen::publish_facts(ui::Ui& ui) const {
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

    if (!view.enemies.empty()) {
        const Point oldest = view.pose(view.enemies.front(), FractionalTicks{view.tick}).at;
        ui.fact("oldest_enemy", camera_.to_screen(oldest));
    }
    ui.fact("stars", view.standing.stars);
    // Tiles are evenly spaced on the screen, so three of them place all the others.
    ui.fact("tile.0.0", camera_.to_screen({0, 0}));
    ui.fact("tile.20.0", camera_.to_screen({20, 0}));
    ui.fact("tile.0.10", camera_.to_screen({0, 10}));
}

}  // namespace leyline::arcanum::front
