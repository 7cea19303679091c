#include "client/modes/fishing/hud/catch_card.hpp"

#include "client/modes/fishing/world/frame.hpp"

namespace leyline::fishing::front {
namespace {

constexpr float kFullPaneHeight = 216;
constexpr gfx::Color kShinyGold = gfx::rgb(0xffd060);

void draw_rays(gfx::Batch& batch, gfx::Vec middle, float turn, gfx::Color colour) {
    constexpr int kRays = 14;
    for (int ray = 0; ray < kRays; ++ray) {
        const float angle = turn + gfx::kTau * static_cast<float>(ray) / kRays;
        const auto rim = [&](float aside) {
            return gfx::MeshPoint{.at = middle + gfx::direction(angle + aside) * 290.F, .tint = gfx::faded(colour, 0)};
        };
        batch.mesh(nullptr, std::array{gfx::MeshPoint{.at = middle, .tint = colour}, rim(-0.11F), rim(0.11F)},
                   gfx::Blend::Add);
    }
}

void draw_trophy(const Hud& hud, const Moment& moment, const gfx::Rect& pane) {
    const pb::Catch& landed = moment.view.status.card();
    const float age = moment.elapsed;
    gfx::Batch& batch = hud.ui.batch();
    const gfx::Color glow = landed.shiny() ? gfx::rgb(0xb08830) : landed.boss() ? gfx::rgb(0x8058d0) : kShowcaseGlow;
    draw_showcase(hud.ui, pane, glow);
    hud.ui.set_clip(gfx::inset(pane, 2));
    draw_rays(batch, gfx::centre(pane), age * 0.2F, gfx::faded(gfx::mix(glow, gfx::kWhite, 0.5F), 0.4F));

    // The heaviest of its kind fills the pane.
    const pb::Species* kind = find_id(hud.content.species(), landed.species());
    const double heft = kind != nullptr ? landed.grams() / kGramsPerKilogram / kind->kg().high() : 1;
    const FishLook fish = landed.boss() ? boss_look(hud.sheet, hud.content, moment.water)
                                        : fish_look(hud.sheet, hud.content, landed.species());
    const float fitting = std::min(1.F, pane.height / kFullPaneHeight);
    const float size =
        fitting * (0.72F + 0.36F * static_cast<float>(std::min(1.0, std::sqrt(heft)))) * gfx::ease(0.4F + age * 3);
    gfx::Pose pose{.at = gfx::centre(pane) + gfx::Vec{0, 3 * std::sin(age * 2)}, .scale = {size, size}, .degrees = -4};
    fish.draw(batch, pose, age * 5 * fish.tail_speed, 0.4F);
    if (landed.shiny()) {
        pose.tint = gfx::faded(kShinyGold, 0.5F + 0.2F * std::sin(age * 4));
        pose.blend = gfx::Blend::Add;
        fish.draw(batch, pose, age * 5 * fish.tail_speed, 0.4F);
    }
    for (int spark = 0; spark < (landed.shiny() ? 22 : landed.new_record() ? 8 : 0); ++spark) {
        const float twinkle = std::max(0.F, std::sin(age * (2 + 3 * scatter(spark, 60)) + 9 * scatter(spark, 61)));
        batch.draw(hud.sheet["sparkle"], {.at = gfx::corner(pane) + gfx::Vec{pane.width * scatter(spark, 62),
                                                                             pane.height * scatter(spark, 63)},
                                          .scale = {twinkle, twinkle},
                                          .tint = gfx::rgb(0xfff0b8)});
    }
    hud.ui.set_clip(std::nullopt);
}

void draw_marks(const Hud& hud, const pb::Catch& landed, gfx::Vec middle) {
    std::vector<std::pair<const char*, gfx::Color>> marks;
    if (landed.new_species() && hud.living) {
        marks.emplace_back("card.new_species", gfx::rgb(0x2464b8));
    } else if (landed.new_record()) {
        marks.emplace_back("card.record", ui::kRed);
    }
    if (landed.flawless()) marks.emplace_back("card.flawless", ui::kGreen);
    if (landed.shiny()) marks.emplace_back("card.shiny", gfx::rgb(0xa87820));
    if (landed.boss()) marks.emplace_back("card.boss", gfx::rgb(0x5c38a0));
    const float pitch = marks.size() > 3 ? 114 : 140;
    middle.x -= pitch * (static_cast<float>(marks.size()) - 1) / 2;
    for (const auto& [key, colour] : marks) {
        const gfx::Rect plate = gfx::around(middle, {pitch - 6, 28});
        ui::draw_plate(hud.ui, plate, colour);
        ui::label(hud.ui, gfx::inset(plate, 7, 0), hud.words(key),
                  {gfx::Font::Heading, marks.size() > 3 ? 14.F : 16.F, gfx::kWhite, gfx::Align::Centre});
        middle.x += pitch;
    }
}

// What came up with the fish, in the pane's upper corner.
void draw_find(const Hud& hud, const Moment& moment, const gfx::Rect& pane) {
    const pb::Catch& landed = moment.view.status.card();
    const pb::Find* find = find_id(hud.content.finds(), landed.find());
    if (find == nullptr) return;
    const float radius = hud.layout.compact ? 24 : 32;
    const gfx::Vec medal{gfx::right(pane) - radius - 2, pane.top + radius + 2};
    if (!find->junk()) hud.ui.batch().glow(medal, gfx::both(2 * radius), gfx::faded(kShinyGold, 0.7F));
    ui::draw_medal(hud.ui, medal, radius, find->junk() ? ui::kGrey : gfx::rgb(0x6c4c20));
    find_picture(hud.sheet, hud.content, find->id())
        .fit(hud.ui.batch(), gfx::around(medal, gfx::both(1.9F * radius * gfx::ease(moment.elapsed * 2))));
    gfx::Rect words{pane.left + 8, pane.top + 2, pane.width - 2 * radius - 20, 44};
    const gfx::TextStyle style =
        outlined(gfx::Font::Heading, 17, find->junk() ? gfx::kParchment : ui::kPaleGold, gfx::Align::Right);
    ui::label(hud.ui, gfx::cut_top(words, 22), hud.name("find", find->id()), style);
    ui::icon_label(hud.ui, words, &hud.ui.sprite("coin"),
                   "+" + hud.context.words.number(static_cast<double>(landed.find_coins())), style);
}

}  // namespace

void draw_showcase(ui::Ui& ui, const gfx::Rect& rect, gfx::Color glow) {
    ui.batch().fill(gfx::inset(rect, -1.5F), gfx::rgb(0x6a4820));
    ui.batch().gradient(rect, gfx::rgb(0x174860), gfx::rgb(0x0c1c38));
    ui.batch().glow(gfx::centre(rect), {rect.width / 2, rect.height / 2}, glow);
}

void draw_catch_card(const Hud& hud, const Moment& moment, bool can_close) {
    ui::Ui& ui = hud.ui;
    const pb::Catch& landed = moment.view.status.card();
    const float shown = gfx::ease(moment.elapsed * 5);
    ui.batch().set_opacity(shown);
    ui.batch().fill(ui.canvas(), gfx::faded(gfx::kInk, 0.35F));

    const gfx::Rect frame = gfx::moved(hud.layout.card, {0, 40 * (1 - shown)});
    const bool compact = hud.layout.compact;
    ui::draw_ribbons(ui, {frame.left, frame.top + 10, frame.width, 50});
    ui::draw_panel(ui, frame, ui::Skin::Parchment, 1);
    gfx::Rect rest = gfx::inset(frame, 24, 14);
    ui::label(ui, gfx::inset(gfx::cut_top(rest, compact ? 30 : 42, 4), 16, 0),
              landed.boss() ? boss_name(hud.context.words, moment.water) : hud.name("species", landed.species()),
              ui.heading(compact ? 26 : 32));
    const gfx::Rect prompt = gfx::cut_bottom(rest, compact ? 20 : 28, compact ? 0 : 4);
    gfx::Rect figures = gfx::cut_bottom(rest, compact ? 30 : 42, compact ? 16 : 20);
    const gfx::Rect& pane = rest;
    draw_trophy(hud, moment, pane);
    draw_find(hud, moment, pane);
    draw_marks(hud, landed, {gfx::centre(pane).x, gfx::bottom(pane)});

    const float column = figures.width / (landed.essence() > 0 ? 3 : 2);
    const gfx::TextStyle style = ui.number(compact ? 24 : 30, gfx::Align::Centre);
    ui::label(ui, gfx::cut_left(figures, column), weight_words(hud.context.words, landed.grams()), style);
    ui::icon_label(ui, gfx::cut_left(figures, column), &ui.sprite("coin"),
                   "+" + hud.context.words.number(static_cast<double>(landed.coins())), style);
    if (landed.essence() > 0)
        ui::icon_label(ui, figures, &ui.sprite("essence"), "+" + hud.context.words.number(landed.essence()), style);

    if (can_close && moment.elapsed >= hud.content.timing().card_seconds()) {
        ui::label(ui, gfx::inset(prompt, 20, 0), hud.words("card.close"),
                  {.size = 16, .color = ui::kDeepTeal, .align = gfx::Align::Centre});
    }
    ui.batch().set_opacity(1);
}

}  // namespace leyline::fishing::front
