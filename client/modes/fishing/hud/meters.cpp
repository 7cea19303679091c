#include "client/modes/fishing/hud/meters.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

namespace leyline::fishing::front {
namespace {

constexpr gfx::Color kSafe = gfx::rgb(0x58c868);
constexpr gfx::Color kWary = gfx::rgb(0xf8d048);
constexpr gfx::Color kDanger = gfx::rgb(0xf83c28);

gfx::Color heat(float share) {
    return share < 0.5F ? gfx::mix(kSafe, kWary, 2 * share) : gfx::mix(kWary, kDanger, 2.6F * (share - 0.5F));
}

// Steady if the player has turned flashes off.
float alarm(const Hud& hud) { return hud.context.settings.flashes ? 0.7F + 0.3F * std::sin(hud.ui.time() * 16) : 0.8F; }

const char* tension_icon(const Moment& moment) {
    if (moment.slipping()) return "slipping";
    if (moment.pulling()) return "pulling";
    return moment.holding ? "reeling" : nullptr;
}

void draw_tension_bar(const Hud& hud, const Moment& moment) {
    ui::Ui& ui = hud.ui;
    gfx::Batch& batch = ui.batch();
    const gfx::Rect& frame = hud.layout.tension;
    const float tension = std::min(1.F, moment.tension);
    if (tension > 0.7F) {
        ui::nine_slice(batch, ui.sprite("halo"), gfx::inset(frame, -6), gfx::faded(kDanger, alarm(hud)),
                       gfx::Blend::Add);
    }
    ui::draw_panel(ui, frame, ui::Skin::Navy, 0);

    const gfx::Rect well = gfx::inset(frame, frame.width / 5);
    const auto height_of = [&](float share) { return gfx::bottom(well) - well.height * share; };
    constexpr int kBands = 10;
    for (int band = 0; band < kBands; ++band) {
        const float low = static_cast<float>(band) / kBands;
        const auto paint = [&](float high, float opacity) {
            batch.gradient({well.left, height_of(high), well.width, well.height * (high - low)},
                           gfx::faded(heat(high), opacity), gfx::faded(heat(low), opacity));
        };
        paint(low + 1.F / kBands, 0.16F);
        if (tension > low) paint(std::min(tension, low + 1.F / kBands), 1);
        if (band > 0) batch.fill({well.left, height_of(low), well.width, 1}, gfx::faded(gfx::kInk, 0.45F));
    }
    batch.fill({well.left + 3, height_of(tension), 4, well.height * tension}, gfx::faded(gfx::kWhite, 0.3F));

    const float drag = height_of(std::min(1.F, moment.view.status.drag_mark()));
    batch.line({frame.left - 5, drag}, {gfx::right(frame) + 5, drag}, 5.5F, gfx::kInk);
    batch.line({frame.left - 4, drag}, {gfx::right(frame) + 4, drag}, 3, gfx::kWhite);
    ui::label(ui, {frame.left - 110, drag - 10, 100, 20}, hud.words("meter.drag"),
              outlined(gfx::Font::Body, 14, gfx::kWhite, gfx::Align::Right));
    ui::label(ui, {gfx::centre(frame).x - 38, gfx::bottom(frame) + 4, 76, 22}, hud.words("meter.tension"),
              outlined(gfx::Font::Heading, 15));

    const float radius = frame.width * 0.6F;
    const gfx::Vec medal{gfx::centre(frame).x, frame.top - radius - 10};
    ui::draw_medal(ui, medal, radius, moment.slipping() ? ui::kRed : gfx::rgb(0x222a4c));
    if (const char* icon = tension_icon(moment))
        batch.fit(hud.icon(icon), gfx::around(medal, gfx::Vec{1.5F, 1.5F} * radius));
}

void draw_status_line(const Hud& hud, const Moment& moment, const gfx::Rect& line) {
    struct Look {
        const char* key;
        gfx::Color colour;
    };
    constexpr std::array kLooks{Look{"dive", ui::kBad}, Look{"first_run", ui::kPaleGold}, Look{"tired", ui::kGood},
                                Look{"pull", gfx::rgb(0xffb070)}, Look{"calm", ui::kGood}};
    const FightCue cue = fight_cue(moment);
    const Look& look = kLooks[static_cast<std::size_t>(cue)];
    ui::icon_label(hud.ui, line, cue == FightCue::Tired ? &hud.icon("sleep") : nullptr,
                   hud.words(std::string{"status."} + look.key),
                   {gfx::Font::Heading, 20, look.colour, gfx::Align::Centre});
}

void draw_distance_bar(const Hud& hud, const Moment& moment, const gfx::Rect& track) {
    gfx::Batch& batch = hud.ui.batch();
    const float limit = moment.distance_limit();
    const float share = std::clamp(moment.distance / limit, 0.F, 1.F);
    ui::bar(hud.ui, track, share, gfx::mix(gfx::rgb(0x48a8d8), kDanger, (moment.distance - 1) / (limit - 1)));
    const gfx::Rect well = gfx::inset(track, 2.5F);
    const float hooked_at = well.left + well.width / limit;
    batch.quad(nullptr, {{{.at = {hooked_at, well.top}, .tint = gfx::faded(kDanger, 0)},
                          {.at = {gfx::right(well), well.top}, .tint = gfx::faded(kDanger, 0.7F)},
                          {.at = {gfx::right(well), gfx::bottom(well)}, .tint = gfx::faded(kDanger, 0.7F)},
                          {.at = {hooked_at, gfx::bottom(well)}, .tint = gfx::faded(kDanger, 0)}}});
    batch.line({gfx::right(well), track.top - 3}, {gfx::right(well), gfx::bottom(track) + 3}, 3, kDanger);
    batch.draw(hud.icon("fish"), {.at = {well.left + well.width * share, gfx::centre(track).y},
                                  .scale = {moment.pulling() ? 0.85F : -0.85F, 0.85F}});
}

// Only the nearest of the ways to lose the fish.
void draw_escape_warning(const Hud& hud, const Moment& moment, const gfx::Rect& rect) {
    const pb::Gauges& gauges = moment.view.gauges;
    const auto thief = static_cast<float>(gauges.thief()) / 100;
    const auto [share, key] = std::max(
        {std::pair<float, std::string_view>{moment.escape, moment.move() != nullptr ? "meter.hook" : "meter.escape"},
         std::pair<float, std::string_view>{static_cast<float>(gauges.snag()) / 100, "meter.snag"},
         std::pair<float, std::string_view>{thief > 0.55F ? thief : 0, "meter.thief"}});
    if (share < 0.1F) return;
    ui::draw_plate(hud.ui, rect, gfx::rgb(0x402028), alarm(hud) * share);
    gfx::Rect filled = gfx::inset(rect, 3);
    filled.width *= std::min(1.F, share);
    hud.ui.batch().fill(filled, gfx::faded(kDanger, 0.75F));
    ui::label(hud.ui, gfx::inset(rect, 8, 0), hud.words(key), outlined(gfx::Font::Heading, 16, gfx::kWhite));
}

// One colour and one picture for each grip.
struct PromptLook {
    pb::Prompt prompt;
    const char* key;
    const char* icon;
    gfx::Color face;
};

const PromptLook* prompt_look(const Moment& moment) {
    constexpr gfx::Color kHold = gfx::rgb(0x247c48);
    static constexpr std::array kLooks{
        PromptLook{pb::PROMPT_REEL, "prompt.reel", "hold", kHold},
        PromptLook{pb::PROMPT_HOLD_FAST, "prompt.hold_fast", "hold", kHold},
        PromptLook{pb::PROMPT_LAND, "prompt.land", "hold", kHold},
        PromptLook{pb::PROMPT_LET_GO, "prompt.let_go", "release", gfx::rgb(0xb85818)},
        PromptLook{pb::PROMPT_PUMP, "prompt.pump", "tap", gfx::rgb(0x2464b8)},
        PromptLook{pb::PROMPT_WATCH, "prompt.watch", "watch", gfx::rgb(0x5c4490)},
        PromptLook{pb::PROMPT_EASE_OFF, "prompt.ease_off", "warning", gfx::rgb(0xb82020)}};
    const auto* look = std::ranges::find(kLooks, moment.view.gauges.prompt(), &PromptLook::prompt);
    return moment.move() != nullptr && look != kLooks.end() ? look : nullptr;
}

// That of pumping beats the time.
void draw_prompt_icon(const Hud& hud, const Moment& moment, const PromptLook& look, const gfx::Rect& within) {
    const bool beat = look.prompt == pb::PROMPT_PUMP && std::fmod(moment.match_seconds, 0.36F) < 0.18F;
    hud.ui.batch().fit(hud.icon(look.icon), gfx::inset(within, beat ? within.width * 0.12F : 0));
}

std::string move_words(const Hud& hud, const Moment& moment, const pb::Move& move) {
    if (moment.view.gauges.prompt() == pb::PROMPT_EASE_OFF) return hud.words("prompt.straining");
    if (move.unprompted()) return hud.words("prompt.unprompted");
    return hud.name("move", move.id());
}

void draw_grip_prompt(const Hud& hud, const Moment& moment, const PromptLook& look) {
    ui::Ui& ui = hud.ui;
    const bool compact = hud.layout.compact;
    const gfx::Rect& plate = hud.layout.grip;
    ui::draw_plate(ui, plate, look.face, moment.telling() ? alarm(hud) : 0);
    gfx::Rect rest = gfx::inset(plate, 10, 3);
    if (moment.telling()) {
        gfx::Rect fuse{rest.left, gfx::bottom(rest) - 4, rest.width, 3};
        fuse.width *= std::min(1.F, moment.move_seconds / static_cast<float>(moment.content.struggle().tell_seconds()));
        ui.batch().fill(fuse, gfx::faded(gfx::kWhite, 0.8F));
    }
    draw_prompt_icon(hud, moment, look, gfx::cut_left(rest, rest.height, 6));
    const std::string words = hud.words(look.key);
    const gfx::TextStyle style = outlined(gfx::Font::Heading, compact ? 22 : 26, gfx::kWhite, gfx::Align::Left);
    ui::label(ui, gfx::cut_left(rest, std::min(200.F, ui.typesetter().measure(words, style).x + 2), 8), words, style);
    ui::centred_paragraph(ui, rest, move_words(hud, moment, *moment.move()),
                          {.size = compact ? 14.F : 16.F, .color = gfx::kWhite, .align = gfx::Align::Right});
}

// A star for as long as every move has been answered (F87).
void draw_flawless_mark(const Hud& hud, const Moment& moment, const gfx::Rect& place) {
    hud.ui.batch().fit(hud.ui.sprite(moment.view.gauges.fumbled() == 0 ? "star" : "star_empty"), gfx::inset(place, -2));
}

}  // namespace

void draw_fight_meters(const Hud& hud, const Moment& moment) {
    ui::Ui& ui = hud.ui;
    draw_tension_bar(hud, moment);

    const gfx::Rect& frame = hud.layout.fight;
    ui::draw_panel(ui, frame, ui::Skin::Navy, 0.5F);
    gfx::Rect rest = gfx::inset(frame, 20, 9);
    const gfx::Rect status = gfx::cut_top(rest, hud.layout.compact ? 22 : 30, hud.layout.compact ? 4 : 5);
    if (const PromptLook* look = prompt_look(moment)) {
        draw_grip_prompt(hud, moment, *look);
    } else if (moment.is(pb::ACTIVITY_REEL)) {
        draw_status_line(hud, moment, status);
    }

    gfx::Rect distance = gfx::cut_top(rest, 18, 4);
    ui::label(ui, gfx::cut_left(distance, 78, 6), hud.words("meter.distance"), ui.body(14));
    draw_distance_bar(hud, moment, distance);
    gfx::Rect stamina = gfx::cut_top(rest, 16);
    const bool tired = hud.by_behaviours && moment.view.gauges.tired();
    ui::label(ui, gfx::cut_left(stamina, 78, 6), hud.words(tired ? "meter.tired" : "meter.stamina"),
              tired ? gfx::in_color(ui.body(14), ui::kGood) : ui.body(14));
    if (hud.by_behaviours) draw_flawless_mark(hud, moment, gfx::cut_right(stamina, 16, 6));
    ui::bar(ui, gfx::inset(stamina, 0, 4), moment.stamina, moment.view.gauges.tired() ? ui::kMuted : kWary);

    if (moment.view.status.boss()) {
        const bool over_prompt = hud.by_behaviours && !hud.layout.compact;
        const gfx::Rect banner = gfx::around(hud.layout.boss_stage - gfx::Vec{0, over_prompt ? 11.F : 0}, {250, 30});
        ui::draw_plate(ui, banner, gfx::rgb(0x4c2c84));
        ui::label(ui, gfx::inset(banner, 8, 0),
                  hud.words(boss_has_stock_name(hud.context.words, moment.water) ? "meter.stage" : "meter.stage_any",
                            {{"boss", boss_name(hud.context.words, moment.water)},
                             {"stage", moment.view.status.stage()},
                             {"stages", moment.water.boss_stages()}}),
                  {gfx::Font::Heading, 18, ui::kPaleGold, gfx::Align::Centre});
    }
    gfx::Vec warning = hud.layout.escape;
    if (hud.by_behaviours && !hud.layout.compact) warning.y += moment.view.status.boss() ? -6.F : 26.F;
    if (moment.is(pb::ACTIVITY_REEL)) draw_escape_warning(hud, moment, gfx::around(warning, {330, 28}));
}

void draw_grip_by_float(const Hud& hud, const Moment& moment, gfx::Vec float_place) {
    const PromptLook* look = prompt_look(moment);
    if (look == nullptr) return;
    const float radius = hud.layout.compact ? 14 : 22;
    const gfx::Vec at = float_place - gfx::Vec{radius, 2.6F * radius};
    ui::draw_medal(hud.ui, at, radius, look->face);
    draw_prompt_icon(hud, moment, *look, gfx::around(at, gfx::both(1.6F * radius)));
}

void draw_power_bar(const Hud& hud, gfx::Vec centre, float power) {
    // On a compact canvas the whole bar would hide the nearest fish.
    gfx::Rect frame = gfx::around(centre, {hud.layout.compact && hud.living ? 140.F : 250.F, 30});
    frame.left = std::max(frame.left, 8.F);
    ui::draw_panel(hud.ui, frame, ui::Skin::Navy, 0);
    ui::bar(hud.ui, gfx::inset(frame, 5), power, gfx::mix(gfx::rgb(0x38a0e8), gfx::rgb(0x48e070), power));

    const Reach reach = aim_of(hud.content, hud.newest, power);

    ui::label(hud.ui, frame,
              hud.words("unit.metres", {{"value", std::round(reach.value * hud.water.lake.width_metres())}}),
              outlined(gfx::Font::Number, 18, gfx::kWhite));
}

}  // namespace leyline::fishing::front
