#include "client/modes/fishing/lake_screen.hpp"

#include "client/modes/fishing/hand.hpp"
#include "client/modes/fishing/hud/catch_card.hpp"
#include "client/modes/fishing/hud/meters.hpp"
#include "client/modes/fishing/hud/notices.hpp"
#include "client/modes/fishing/hud/overview.hpp"
#include "client/modes/fishing/world/lake_picture.hpp"
#include "client/modes/fishing/world/lake_sounds.hpp"
#include "leyline/v1/fishing/command.pb.h"
#include "shared/modes/fishing/mode.hpp"
#include "shared/modes/fishing/model/cast.hpp"

namespace leyline::fishing {
namespace {

// The bar stays for a moment after the release, so that the player can read what they threw.
constexpr float kPowerLingerSeconds = 0.6F;

class LakeScreen final : public client::Screen {
public:
    LakeScreen(client::Context& context, Menu menu)
        : context_(context), sheet_(context.assets.sheet("fishing")), picture_(sheet_, context.settings), menu_(menu) {}

    void start_own_match() {
        v1::MatchOptions options;
        options.set_mode(std::string{kModeId});
        context_.session().start_match(options, guarded([this](const Verdict& refusal) {
                                           if (!refusal) return join(context_.session().match(), true);
                                           context_.toasts.warn(context_.words(*refusal));
                                           close();
                                       }));
    }

    void join(std::shared_ptr<client::MatchLink> link, bool takes_button) {
        link_ = std::move(link);
        rules_ = link_->rules();
        if (takes_button && !spectating()) hand_.emplace(link_);
    }

    [[nodiscard]] std::string_view name() const override { return "fishing.lake"; }
    [[nodiscard]] bool is_menu() const override { return false; }

    void on_focus_lost() override {
        if (hand_) hand_->lose_focus();
    }

    void update(const client::FrameTime& time) override {
        now_ = time.now;
        if (!link_) return;
        for (client::ArrivedSnapshot& arrived : link_->take_snapshots(now_)) playback_.push(std::move(arrived));
        playback_.advance(now_, [this](const View& view) {
            for (const pb::Event& event : view.events) show(event, view);
        });
        if (link_->ended() && hand_) {
            if (link_->ended()->has_failure() && !closed_)
                context_.toasts.warn(context_.words(link_->ended()->failure()));
            close();
        }
        if (!playback_.ready()) return;

        if (hand_ && !link_->ended()) hand_->keep_alive(now_, playback_.newest());
        const Moment moment = present();
        picture_.update(moment, time.seconds);
        sounds_.update(moment, time.seconds);
        notices_.update(moment, time.seconds);
        since_charge_ += time.seconds;
    }

    void draw(ui::Ui& ui) override {
        if (!playback_.ready()) return;
        if (hand_ && !link_->ended()) read_button(ui);
        const Moment moment = present();
        const Page page{ui, context_, sheet_, moment.content, playback_.newest(), HudLayout{ui.canvas(), spectating()}};
        picture_.draw(ui.batch(), moment);
        draw_hud(page, moment);
        draw_corner_buttons(page);
        if (!spectating() && foot_is_free(page, moment)) draw_menu_buttons(page);
        act_on(draw_menu(page, menu_));
        // On a compact canvas their toasts would cover the catch.
        if (!page.layout.compact || !moment.is(pb::ACTIVITY_CARD)) tell_rewards();

        ui.fact("activity", short_name(moment.activity()));
        ui.fact("water", gfx::centre(ui.canvas()));
        ui.fact("power", double{last_power_});
        ui.fact("aimed_at", aim_of(page, last_power_).value);
        ui.fact("cast_distance", double{moment.view.status.cast_distance()});
        ui.fact("coins", context_.profile().coins());
    }

private:
    [[nodiscard]] bool spectating() const { return link_->joined().spectator(); }

    void read_button(ui::Ui& ui) {
        const auto move = [&](bool down) {
            hand_->move(down && menu_ == Menu::None, now_, playback_.tick(), playback_.newest());
        };
        // Only a fish on the line calls for quick presses. Otherwise the second would undo a cast, or begin one.
        const View& view = playback_.newest();
        const bool tapping = view.in_fight() || view.status.activity() == pb::ACTIVITY_BITE;
        if (tapping) ui.allow_double_clicks_on_world();
        const ui::Key rod = ui.key(keys::kRod);
        const bool pressed =
            ui.key_held(rod) && ui.hotkey(rod, tapping ? ui::SecondPress::Always : ui::SecondPress::Never);
        rod_key_down_ = pressed || (rod_key_down_ && ui.key_held(rod));
        // The key can come up and go down again within one slow frame.
        if (pressed && hand_->down() && !ui.world().left.down) move(false);
        move(ui.world().left.down || rod_key_down_);
    }

    [[nodiscard]] Moment present() const {
        Moment moment = moment_of(content_of(*rules_), playback_);
        if (hand_) {
            moment.holding = hand_->down();
            moment.power.reset();
            if (const auto held = hand_->charge())
                moment.power = static_cast<float>(charge_power(moment.content, *held));
        }
        return moment;
    }

    void show(const pb::Event& event, const View& view) {
        const pb::Content& content = content_of(*rules_);
        const ui::Dictionary& words = context_.words;
        picture_.show(event, content, view);
        sounds_.hear(event);
        notices_.show(event, view);
        if (const pb::Quest* quest = find_id(content.quests(), event.id());
            quest != nullptr && event.kind() == pb::Event::KIND_QUEST_FINISHED) {
            rewards_.push_back(words("fishing.toast.quest",
                                     {{"quest", quest_words(words, content, *quest)}, {"coins", quest->coins()}}));
        }
        if (const pb::Achievement* achievement = find_id(content.achievements(), event.id());
            achievement != nullptr && event.kind() == pb::Event::KIND_ACHIEVEMENT_UNLOCKED) {
            rewards_.push_back(
                words("fishing.toast.achievement", {{"name", name_in(words, "achievement", event.id())},
                                                    {"bonus", bonus_words(words, achievement->bonus())}}));
        }
    }

    void tell_rewards() {
        for (std::string& reward : std::exchange(rewards_, {}))
            context_.toasts.show(std::move(reward), ui::Toasts::Tone::Reward);
    }

    [[nodiscard]] static bool foot_is_free(const Page& page, const Moment& moment) {
        return !page.layout.compact || !(moment.view.in_fight() || moment.is(pb::ACTIVITY_CARD));
    }

    void draw_hud(const Page& page, const Moment& moment) {
        if (foot_is_free(page, moment)) draw_tackle_in_use(page);
        if (!page.layout.compact) draw_quest_tracker(page);
        if (moment.view.in_fight()) draw_fight_meters(page, moment);
        if (moment.power) {
            last_power_ = *moment.power;
            since_charge_ = 0;
        }
        if (since_charge_ < kPowerLingerSeconds) {
            draw_power_bar(page, picture_.place_of({kBoatX + 10, kWaterline + 62}), last_power_);
        }
        notices_.draw(page, picture_.float_place());
        if (moment.is(pb::ACTIVITY_CARD)) draw_catch_card(page, moment, !spectating());
        draw_conditions(page, moment, spectating() ? std::nullopt : std::optional{Coins{context_.profile().coins()}});
        if (!spectating() && menu_ == Menu::None) draw_guidance(page, moment);
    }

    void draw_corner_buttons(const Page& page) {
        ui::Ui& ui = page.ui;
        const HudLayout& layout = page.layout;
        if (ui::round_button(ui, "fishing.settings", layout.corner_button, layout.button_radius,
                             {.icon = &ui.sprite("gear")}))
            context_.open_settings();
        if (spectating()) return;
        const ui::RoundButton back{.icon = &ui.sprite("back"), .enabled = !page.newest.in_fight()};
        const gfx::Vec beside = layout.corner_button - gfx::Vec{layout.button_pitch + 2, 0};
        if (ui::round_button(ui, "fishing.back", beside, layout.button_radius, back)) leave();
        ui::tooltip(ui, {.text = page.say("welcome.leave")});
    }

    void draw_menu_buttons(const Page& page) {
        ui::Ui& ui = page.ui;
        const bool idle = page.newest.status.activity() == pb::ACTIVITY_IDLE;
        gfx::Vec at = page.layout.menu_button;
        for (const auto& [id, icon, menu, key] :
             {std::tuple{"shop", &page.icon("shop"), Menu::Rods, ui.key(keys::kShop)},
              {"records", &ui.sprite("book"), Menu::Records, ui.key(keys::kRecords)},
              {"quests", &page.icon("quests"), Menu::Quests, ui.key(keys::kQuests)},
              {"achievements", &page.icon("trophy"), Menu::Achievements, ui.key(keys::kAchievements)},
              {"help", &page.icon("help"), Menu::Welcome, ui::Key::Escape}}) {
            if (ui::round_button(ui, std::string{"fishing."} + id, at, page.layout.button_radius,
                                 {.icon = icon, .enabled = idle, .hotkey = key})) {
                menu_ = menu;
            }
            ui::tooltip(ui, {.title = page.say(std::string{"menu."} + id),
                             .rows = menu == Menu::Quests && page.layout.compact ? quest_rows(page)
                                                                                 : std::vector<ui::Tooltip::Row>{},
                             .note = idle ? "" : page.words()(refuse(pb::REFUSAL_NOT_IDLE))});
            if (menu == Menu::Quests && page.layout.compact) draw_quest_count(page, at - gfx::Vec{0, 20});
            at.x += page.layout.button_pitch;
        }
    }

    void act_on(MenuChoice choice) {
        menu_ = choice.menu;
        if (choice.leave) leave();
        if (choice.command.empty()) return;
        link_->send(std::move(choice.command), guarded([this](const v1::CommandResult& result) {
                        if (result.has_rejection()) context_.toasts.warn(context_.words(result.rejection()));
                    }));
    }

    void leave() {
        if (hand_ && !link_->ended() && !closed_) context_.session().leave_match(false, nullptr);
        close();
    }

    void close() {
        tell_rewards();
        if (!std::exchange(closed_, true)) context_.screens.pop();
    }

    client::Context& context_;
    const gfx::Atlas& sheet_;
    std::shared_ptr<client::MatchLink> link_;
    std::shared_ptr<const Rules> rules_;
    client::Interpolator<View> playback_{View{}};
    client::Clock::time_point now_;
    std::optional<Hand> hand_;
    bool rod_key_down_ = false;
    bool closed_ = false;

    LakePicture picture_;
    LakeSounds sounds_{context_.sounds};
    Notices notices_;
    std::vector<std::string> rewards_;  // not yet told
    Menu menu_;
    float last_power_ = 0;
    float since_charge_ = kPowerLingerSeconds;
};

}  // namespace

std::unique_ptr<client::Screen> make_lake_screen(client::Context& context) {
    auto screen = std::make_unique<LakeScreen>(context, Menu::Welcome);
    screen->start_own_match();
    return screen;
}

std::unique_ptr<client::Screen> make_lake_screen(client::Context& context, std::shared_ptr<client::MatchLink> link) {
    auto screen = std::make_unique<LakeScreen>(context, Menu::None);
    screen->join(std::move(link), true);
    return screen;
}

std::unique_ptr<client::Screen> make_staged_lake_screen(client::Context& context,
                                                        std::shared_ptr<client::MatchLink> link, Menu menu) {
    auto screen = std::make_unique<LakeScreen>(context, menu);
    screen->join(std::move(link), false);
    return screen;
}

}  // namespace leyline::fishing
