#include "client/screens/hub.hpp"

#include <fmt/format.h>

#include "client/screens/account_screens.hpp"
#include "client/screens/hub_backdrop.hpp"
#include "client/screens/hub_layout.hpp"
#include "client/screens/nearby_screen.hpp"
#include "client/ui/widgets.hpp"
#include "shared/core/text.hpp"

namespace leyline::client {
namespace {

constexpr std::string_view kTitle = "LEYLINE";

// The middle of a sprite, in the shape of `frame`.
gfx::Sprite cropped_to(const gfx::Sprite& sprite, const gfx::Rect& frame) {
    const float excess = (sprite.box.width / sprite.box.height) / (frame.width / frame.height);
    return sprite.part(gfx::around({0.5F, 0.5F}, {std::min(1.F, 1 / excess), std::min(1.F, excess)}));
}

// What another server says of itself.
struct Greeting {
    std::string name;
    std::string text;

    [[nodiscard]] bool empty() const { return name.empty() && text.empty(); }
    [[nodiscard]] float name_height() const { return name.empty() ? 0 : 24; }

    [[nodiscard]] float height(ui::Ui& ui) const {
        return empty() ? 0 : name_height() + ui::paragraph_height(ui, kGreetingWidth - 30, text, ui.body(16)) + 24;
    }

    void draw(ui::Ui& ui, const gfx::Rect& place) const {
        const gfx::Rect inside = ui::panel(ui, place, ui::Skin::Navy, ui.compact() ? 0 : 0.5F);
        ui::flow(ui, "hub.greeting", inside, [&](gfx::Rect& rest) {
            ui::label(ui, gfx::cut_top(rest, name_height()), name, ui.heading(19));
            gfx::cut_top(rest, ui::paragraph(ui, rest, text, ui.body(16, gfx::Align::Centre)));
        });
    }
};

class Hub final : public Screen {
public:
    explicit Hub(Context& context) : context_(&context), sheet_(&context.assets.sheet("hub")), backdrop_(*sheet_) {}

    [[nodiscard]] std::string_view name() const override { return "hub"; }

    void update(const FrameTime& time) override { backdrop_.update(context_->settings.motion ? time.seconds : 0); }

    void draw(ui::Ui& ui) override {
        const ui::Pointer& pointer = ui.input().pointer;
        backdrop_.draw(ui.batch(), pointer.present && ui.motion() ? 2 * pointer.at.x / ui.canvas().width - 1 : 0);
        if (!context_->server.entered()) return;
        const std::vector<const ClientMode*> modes = context_->offered_modes();
        const bool visiting = context_->server.visiting() != nullptr;
        const bool may_claim = !visiting && context_->server.remote() && context_->profile().guest();
        const Greeting greeting = server_greeting();
        const HubLayout layout{ui.canvas(),
                               {modes.size(), context_->links.size(), visiting || may_claim, greeting.height(ui)}};
        draw_title(ui, layout);
        if (!greeting.empty()) greeting.draw(ui, layout.greeting);
        draw_cards(ui, modes, layout);
        draw_profile(ui, layout.profile);
        if (may_claim) draw_claim_button(ui, layout.claim);
        if (visiting) draw_home_button(ui, layout.claim);
        draw_corner_buttons(ui, layout);
        for (std::size_t i = 0; i < layout.links.size(); ++i) draw_link(ui, context_->links[i], layout.links[i]);
        if (asking_to_quit_) ask_to_quit(ui);
    }

private:
    [[nodiscard]] const ui::Dictionary& words() const { return context_->words; }

    void draw_title(ui::Ui& ui, const HubLayout& layout) const {
        gfx::Batch& batch = ui.batch();
        const sf::Transform plain = batch.transform();
        batch.set_transform(sf::Transform{plain}.translate(layout.title).scale(layout.title_scale, layout.title_scale));
        batch.draw((*sheet_)["sigil"],
                   {.degrees = ui.time() * 2, .tint = gfx::faded(gfx::kFrost, 0.3F), .blend = gfx::Blend::Add});
        batch.glow({}, {260, 90}, gfx::faded(gfx::kInk, 0.6F), gfx::Blend::Normal);
        // Three impressions, each a little higher and brighter, make the letters look cast in gold.
        gfx::TextStyle style{gfx::Font::Heading, 84, gfx::rgb(0x7a5220), gfx::Align::Centre, 4, gfx::rgb(0x1c120c)};
        ui.typesetter().draw(batch, kTitle, {0, 0}, style);
        style.outline = 0;
        for (const auto& [rise, color] : {std::pair{3.F, 0xfff6d0}, std::pair{1.8F, 0xe6be62}}) {
            style.color = gfx::rgb(color);
            ui.typesetter().draw(batch, kTitle, {0, -rise}, style);
        }
        batch.draw((*sheet_)["flourish"], {.at = {0, 56}});
        batch.set_transform(plain);
    }

    void draw_cards(ui::Ui& ui, const std::vector<const ClientMode*>& modes, const HubLayout& layout) {
        std::vector<HubCard> cards;
        cards.reserve(modes.size());
        for (const ClientMode* mode : modes) cards.push_back(mode->hub_card(*context_));
        // All pictures give up the room for a status, or else that card's blurb alone would be set smaller.
        const bool has_status = std::ranges::any_of(cards, [](const HubCard& card) { return !card.status.empty(); });
        // A card without a blurb has one line to spare.
        const float spare = layout.blurb_height > 0 ? 0 : 19;
        const float text_height =
            layout.blurb_height + (has_status || layout.status_height == 0 ? layout.status_height - spare : 0);
        for (std::size_t i = 0; i < modes.size(); ++i)
            draw_card(ui, *modes[i], cards[i], layout.cards[i], layout, text_height);
    }

    void draw_card(ui::Ui& ui, const ClientMode& mode, const HubCard& card, const gfx::Rect& place,
                   const HubLayout& layout, float text_height) {
        const ui::Response response = ui.interact(fmt::format("hub.{}", mode.id), place);
        if (layout.blurb_height == 0)
            ui::tooltip(ui, {.text = card.blurb, .note = layout.status_height == 0 ? card.status : ""});
        gfx::Batch& batch = ui.batch();
        const gfx::Rect face = gfx::moved(place, {0, -5 * gfx::ease(response.glow)});
        ui::nine_slice(batch, ui.sprite("halo"), gfx::inset(face, -5), gfx::faded(ui::kPaleGold, response.glow),
                       gfx::Blend::Add);
        ui::draw_panel(ui, face, ui::Skin::Parchment, 0.7F);

        gfx::Rect rest = gfx::inset(face, 3);
        const gfx::Rect window = gfx::cut_top(rest, face.height - 102 - text_height);
        if (card.picture != nullptr) {
            const gfx::Rect zoomed = gfx::inset(gfx::Rect{0, 0, 1, 1}, 0.025F * gfx::ease(response.glow));
            batch.stretch(cropped_to(*card.picture, window).part(zoomed), window);
        }
        ui::nine_slice(batch, ui.sprite("plate_rim"), gfx::inset(window, -1));
        const gfx::Rect plaque =
            gfx::around({gfx::centre(window).x, gfx::bottom(window)}, {std::max(124.F, face.width - 110), 34});
        if (!ui.narrow()) ui::draw_ribbons(ui, plaque);
        ui::draw_plate(ui, plaque, gfx::rgb(0x2c3458));
        ui::label(ui, gfx::inset(plaque, 8, 0), card.title,
                  {gfx::Font::Heading, 22, ui::kPaleGold, gfx::Align::Centre});

        gfx::cut_top(rest, 13);
        rest = gfx::inset(rest, 12, 11);
        const gfx::Rect action = gfx::inset(gfx::cut_bottom(rest, 36, 6), rest.width * 0.14F, 0);
        if (!card.status.empty() && layout.status_height > 0) {
            ui::centred_paragraph(ui, gfx::cut_bottom(rest, layout.status_height), card.status,
                                  {gfx::Font::Heading, 15, ui::kDeepTeal, gfx::Align::Centre});
        }
        if (layout.blurb_height > 0) ui::paragraph(ui, rest, card.blurb, ui.body(16, gfx::Align::Centre));
        ui::draw_plate(ui, action, ui::kGreen, response.glow);
        ui::label(ui, gfx::inset(action, 8, 0), words()("hub.play"),
                  {gfx::Font::Heading, 18, gfx::kParchment, gfx::Align::Centre});
        if (response.clicked) context_->screens.push(mode.enter(*context_));
    }

    void draw_profile(ui::Ui& ui, gfx::Rect place) const {
        const v1::Profile& profile = context_->profile();
        const auto& remote = context_->server.remote();
        const float radius = place.height / 2 + 3;
        gfx::cut_left(place, radius - 2);
        ui::panel(ui, place, ui::Skin::Navy, 0.5F);
        ui::draw_medal(ui, {place.left + 2, gfx::centre(place).y + 1}, radius, gfx::rgb(0x3f7fa0),
                       &(*sheet_)["portrait"]);
        gfx::Rect rest = gfx::around(gfx::centre(place), {place.width - 30, 44});
        gfx::cut_left(rest, radius - 2);
        ui::label(ui, gfx::cut_top(rest, 21), printable(profile.name()), ui.heading(19, gfx::Align::Left));
        const float width = rest.width / 2;
        draw_balance(ui, gfx::cut_left(rest, width), "essence", "essence", profile.essence());
        draw_balance(ui, rest, "coins", "coin", profile.coins());
        ui.fact("name", profile.name());
        ui.fact("server", remote ? wire::to_string(remote->address) : "");
    }

    void draw_claim_button(ui::Ui& ui, const gfx::Rect& place) {
        if (ui::button(ui, "hub.claim", place, {.label = words()("claim.title")})) {
            context_->screens.push(make_claim_screen(*context_));
        }
        ui::tooltip(ui, {.text = words()("claim.hint")});
    }

    void draw_home_button(ui::Ui& ui, const gfx::Rect& place) {
        if (ui::button(ui, "hub.go_home", place,
                       {.label = words()("hub.go_home"), .enabled = !context_->server.moving()})) {
            context_->server.go_solo(guarded([this](const Verdict& failure) {
                if (failure) context_->warn(*failure);
            }));
        }
        ui::tooltip(ui, {.text = words()("hub.go_home_help")});
    }

    void draw_balance(ui::Ui& ui, const gfx::Rect& rect, const std::string& currency, const char* icon,
                      std::int64_t amount) const {
        ui::icon_label(ui, rect, &ui.sprite(icon), words().number(static_cast<double>(amount)), ui.number(19));
        ui::hover_area(ui, "hub." + currency, rect);
        ui::tooltip(ui, {.title = words()("hub." + currency), .text = words()("hub." + currency + "_help")});
        ui.fact(currency, amount);
    }

    void draw_corner_buttons(ui::Ui& ui, const HubLayout& layout) {
        const auto round = [&](const char* id, const gfx::Rect& place, const ui::RoundButton& look) {
            return ui::round_button(ui, id, gfx::centre(place), place.height / 2, look);
        };
        const auto& remote = context_->server.remote();
        const std::string where = remote ? wire::to_string(remote->address) : words()("nearby.title");
        const ui::Button servers{.label = where, .color = gfx::rgb(0x2c3458), .icon = &ui.sprite("realm")};
        if (layout.join.width > layout.join.height ? ui::button(ui, "hub.join", layout.join, servers)
                                                   : round("hub.join", layout.join, {.icon = servers.icon})) {
            context_->screens.push(make_nearby_screen(*context_));
        }
        ui::tooltip(ui,
                    {.title = words()("nearby.title"), .text = words()("hub.join_help"), .note = remote ? where : ""});
        if (round("hub.settings", layout.settings, {.icon = &ui.sprite("gear")})) context_->open_settings();
        ui::tooltip(ui, {.title = words()("settings.title")});
        if (round("hub.quit", layout.quit, {.icon = &ui.sprite("power"), .hotkey = ui::Key::Escape}))
            asking_to_quit_ = true;
        ui::tooltip(ui, {.title = words()("common.quit")});
    }

    [[nodiscard]] Greeting server_greeting() const {
        constexpr std::size_t kLongest = 400;
        if (!context_->server.remote()) return {};
        const v1::Welcome& welcome = context_->session().welcome();
        std::string text = welcome.greeting();
        std::ranges::replace(text, '\n', ' ');
        return {printable(welcome.name()), printable(text, kLongest)};
    }

    void draw_link(ui::Ui& ui, const HubLink& link, const gfx::Rect& place) {
        const ui::Button look{.label = words()(link.id), .color = gfx::rgb(0x2c3458), .icon = &ui.sprite(link.icon)};
        if (ui::button(ui, link.id, place, look)) context_->screens.push(link.open(*context_));
    }

    void ask_to_quit(ui::Ui& ui) {
        const CurrentServer& current = context_->server;
        const bool saved = !current.entered() || current.remote() || current.session().storage_failure().empty();
        const auto answer = ui::confirm(ui, "hub.quit",
                                        {.title = words()("hub.quit_title"),
                                         .text = words()(saved ? "hub.quit_text" : "saving.waiting"),
                                         .yes = words()("common.quit"),
                                         .no = words()("common.cancel")});
        asking_to_quit_ = !answer.has_value();
        if (answer.value_or(false)) context_->quit = true;
    }

    Context* context_;
    const gfx::Atlas* sheet_;
    HubBackdrop backdrop_;
    bool asking_to_quit_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_hub(Context& context) { return std::make_unique<Hub>(context); }

}  // namespace leyline::client
