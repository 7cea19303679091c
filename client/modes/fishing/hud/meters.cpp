#include "client/modes/fishing/hud/meters.hpp"

#include "shared/modes/fishing/model/cast.hpp"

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
    const auto limit = static_cast<float>(moment.content.reeling().distance_limit());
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

void draw_escape_warning(const Hud& hud, const Moment& moment, const gfx::Rect& rect) {
    if (moment.escape < 0.1F) return;
    ui::draw_plate(hud.ui, rect, gfx::rgb(0x402028), alarm(hud) * moment.escape);
    gfx::Rect filled = gfx::inset(rect, 3);
    filled.width *= std::min(1.F, moment.escape);
    hud.ui.batch().fill(filled, gfx::faded(kDanger, 0.75F));
    ui::label(hud.ui, gfx::inset(rect, 8, 0), hud.words("meter.escape"), outlined(gfx::Font::Heading, 16, gfx::kWhite));
}

}  // namespace

void draw_fight_meters(const Hud& hud, const Moment& moment) {
    ui::Ui& ui = hud.ui;
    draw_tension_bar(hud, moment);

    const gfx::Rect& frame = hud.layout.fight;
    ui::draw_panel(ui, frame, ui::Skin::Navy, 0.5F);
    gfx::Rect rest = gfx::inset(frame, 20, 9);
    const gfx::Rect status = gfx::cut_top(rest, hud.layout.compact ? 22 : 30, hud.layout.compact ? 4 : 5);
    if (moment.is(pb::ACTIVITY_REEL)) draw_status_line(hud, moment, status);

    gfx::Rect distance = gfx::cut_top(rest, 18, 4);
    ui::label(ui, gfx::cut_left(distance, 78, 6), hud.words("meter.distance"), ui.body(14));
    draw_distance_bar(hud, moment, distance);
    gfx::Rect stamina = gfx::cut_top(rest, 16);
    ui::label(ui, gfx::cut_left(stamina, 78, 6), hud.words("meter.stamina"), ui.body(14));
    ui::bar(ui, gfx::inset(stamina, 0, 4), moment.stamina, moment.view.gauges.tired() ? ui::kMuted : kWary);

    if (moment.view.status.boss()) {
        const gfx::Rect banner = gfx::around(hud.layout.boss_stage, {250, 30});
        ui::draw_plate(ui, banner, gfx::rgb(0x4c2c84));
        ui::label(ui, gfx::inset(banner, 8, 0),
                  hud.words(boss_has_stock_name(hud.context.words, moment.water) ? "meter.stage" : "meter.stage_any",
                            {{"boss", boss_name(hud.context.words, moment.water)},
                             {"stage", moment.view.status.stage()},
                             {"stages", moment.water.boss_stages()}}),
                  {gfx::Font::Heading, 18, ui::kPaleGold, gfx::Align::Centre});
    }
    if (moment.is(pb::ACTIVITY_REEL)) draw_escape_warning(hud, moment, gfx::around(hud.layout.escape, {330, 28}));
}

Reach aim_of(const Hud& hud, float power) {
    const pb::Lure* lure = find_id(hud.content.lures(), hud.newest.status.lure());
    const Gear gear{.cast = lure != nullptr ? lure->cast() : 1};
    return cast_distance(hud.content, gear, power, {.wind = hud.newest.world.wind()});
}

void draw_power_bar(const Hud& hud, gfx::Vec centre, float power) {
    gfx::Rect frame = gfx::around(centre, {250, 30});
    frame.left = std::max(frame.left, 8.F);
    ui::draw_panel(hud.ui, frame, ui::Skin::Navy, 0);
    ui::bar(hud.ui, gfx::inset(frame, 5), power, gfx::mix(gfx::rgb(0x38a0e8), gfx::rgb(0x48e070), power));

    const Reach reach = aim_of(hud, power);

    ui::label(hud.ui, frame,
              hud.words("unit.metres", {{"value", std::round(reach.value * hud.water.lake.width_metres())}}),
              outlined(gfx::Font::Number, 18, gfx::kWhite));
}

}  // namespace leyline::fishing::front
