#include "client/modes/arcanum/world/landscape.hpp"

#include "client/modes/arcanum/world/ground.hpp"
#include "shared/modes/arcanum/model/figures.hpp"

namespace leyline::arcanum::front {
namespace {

constexpr Color kLamplight = rgb(0xffa040);

void draw_portal(const Frame& frame, Vec foot) {
    constexpr Color kVoid = rgb(0xc040f0);
    const Vec eye = above(foot, 49);
    frame.standing.add(foot.y - 30, frame.sprites["portal"], {.at = foot});
    frame.light(above(foot, 10), 210, rgb(0x581c68), 0.85F + 0.15F * frame.pulse(0.4F));
    frame.enchanted.add(Element::Arcane, frame_at(frame.sprites.swirls, frame.clock * 1.1F),
                        {.at = eye, .tint = faded(gfx::kWhite, 0.8F), .blend = Blend::Add});
    frame.shine.glow(eye, {13, 18}, faded(rgb(0xffc0ff), 0.8F));
    for (int mote = 0; mote < 14; ++mote) {
        auto [share, dice] = loop("portal", mote, frame.clock * 0.45F);
        const Vec at = eye + gfx::direction(dice.about(4) - share * 2) * (70 * (1 - share));
        frame.shine.glow(at, both(5), faded(gfx::mix(kVoid, gfx::kWhite, 0.4F), std::min(1.F, share * 3)));
    }
}

void draw_pool(const Frame& frame, Vec middle) {
    constexpr Color kSlime = rgb(0x90e860);
    frame.floor.draw(frame.sprites["fx/pool"], {middle, both(1.35F)});
    frame.light(middle, 190, rgb(0x204810), 0.8F + 0.2F * frame.pulse(0.4F));
    for (int bubble = 0; bubble < 7; ++bubble) {
        Loop life = loop("pool", bubble + std::lround(middle.x), frame.clock * 0.5F);
        const Vec at = middle + life.dice.offset(40, 17);
        frame.floor.ring(at, flat(3 + 15 * life.share), 1.5F, faded(kSlime, 1 - life.share));
        frame.shine.glow(above(at, 56 * life.share), both(6), faded(kSlime, 0.7F * life.swell()));
    }
}

// The light of one crack of a ley line, and the letters that rise from it.
void draw_flow(const Frame& frame, const Stroke& crack, std::size_t number) {
    const Vec middle = crack[crack.size() / 2];
    const float surge = frame.pulse(0.35F, middle.x / 500);
    frame.light(middle, 105, rgb(0x042440), 0.35F + 0.3F * surge);
    if (surge > 0.5F) frame.floor.beam(crack, 16, faded(kLeyLight, surge - 0.5F));

    Loop life = loop("ley", static_cast<std::int64_t>(number), (frame.settings.motion ? frame.clock : 0) * 0.22F);
    const Vec at = above(life.dice.one_of(crack), 6 + 42 * life.share) + Vec{6 * std::sin(life.share * 6), 0};
    frame.shine.draw(*life.dice.one_of(frame.sprites.letters),
                     {.at = at, .scale = both(1.25F), .tint = faded(kLeyLight, life.swell()), .blend = Blend::Add});
}

void draw_citadel(const Frame& frame, const Landmark& citadel, float hurt) {
    const auto on_it = [&](float x, float y) { return citadel.at + Vec{x, y} * citadel.scale; };
    // It stands back from its tile, and whoever is on that tile is drawn before its gate.
    const float depth = citadel.at.y - 32 * citadel.scale;
    const Color tint = gfx::mix(gfx::kWhite, rgb(0xff7060), frame.settings.flashes ? hurt : 0);
    frame.standing.add(depth, frame.sprites["citadel"], {.at = citadel.at, .scale = both(citadel.scale), .tint = tint});
    frame.standing.add_screen(depth, {on_it(-105, -200), Vec{210, 200} * citadel.scale});
    frame.light(on_it(-70, 30), 170, rgb(0x603410), 0.9F + 0.1F * frame.pulse(1.3F));
    frame.light(on_it(0, -80), 330 * citadel.scale, rgb(0x342818));
    for (const Vec window : {Vec{2, -100}, {27, -100}, {-89, -45}, {79, -45}, {-5, -5}, {-42, 2}}) {
        frame.shine.glow(on_it(window.x, window.y), both(14 * citadel.scale), faded(kLamplight, 0.6F));
    }
    // It burns the more, the nearer it is to falling.
    const std::array<Vec, 4> fires{{{48, -42}, {-52, -48}, {84, -70}, {-8, -128}}};
    const double ruin = 1 - static_cast<double>(frame.view.standing.citadel) / citadel_health(frame.view);
    for (std::size_t fire = 0; fire < fires.size() && ruin >= 0.2 * static_cast<double>(fire + 1); ++fire) {
        const Vec at = on_it(fires[fire].x, fires[fire].y);
        frame.enchanted.add(Element::Fire,
                            frame_at(frame.sprites.flames, frame.clock * 1.7 + 0.3 * static_cast<double>(fire)),
                            {.at = at, .scale = both(0.8F * citadel.scale)});
        frame.light(at, 90, rgb(0x401800));
    }
}

void draw_well(const Frame& frame, Vec foot) {
    frame.standing.add(foot.y - 12, frame.sprites["well"], {.at = foot});
    frame.light(foot, 170, rgb(0x104058), 0.8F + 0.2F * frame.pulse(0.5F));
    frame.shine.glow(above(foot, 26), {22, 48}, faded(kLeyLight, 0.25F + 0.15F * frame.pulse(0.5F)));
    for (int mote = 0; mote < 7; ++mote) {
        Loop life = loop("well", mote, frame.clock * 0.5F);
        frame.shine.glow(above(foot, 8 + 70 * life.share) + life.dice.offset(18, 4), both(4.5F),
                         faded(rgb(0xd0fcff), life.swell()));
    }
}

void draw_glints(const Frame& frame, const Biome& biome) {
    const MapSize map = frame.view.setting.field.size;
    const Rect picture = picture_bounds(map);
    for (int glint = 0; glint < 90; ++glint) {
        Loop life = loop("glint", glint, frame.settings.motion ? frame.clock * 0.3F : 0);
        const float x = life.dice.between(picture.left, gfx::right(picture));
        const Vec at{x + 12 * life.share, coast(map, x) + kCliffHeight + life.dice.between(50, 380)};
        frame.floor.glow(at, {life.dice.between(12, 34), 2.2F}, faded(biome.water.light, life.swell()));
    }
}

// Over the water. Inland the picture is opaque and is only copied, which a software renderer does far faster.
void lay_ground(gfx::Batch& floor, MapSize map, const sf::Texture& picture, const Rect& pixels) {
    constexpr int kStrip = 64;
    constexpr int kShoreStep = 8;
    const sf::Transform to_picture = floor.transform().getInverse();
    const Vec screen{floor.target().getSize()};
    const Vec density{static_cast<float>(picture.getSize().x) / pixels.width,
                      static_cast<float>(picture.getSize().y) / pixels.height};
    const auto blit_part = [&](const Rect& wanted) {
        Rect part;
        if (!wanted.intersects(pixels, part)) return;
        floor.blit(picture,
                   {(part.left - pixels.left) * density.x, (part.top - pixels.top) * density.y, part.width * density.x,
                    part.height * density.y},
                   part);
    };
    std::vector<Rect> inland;
    for (int left = 0; left < static_cast<int>(screen.x); left += kStrip) {
        float shore = screen.y;
        for (int step = left; step <= left + kStrip; step += kShoreStep) {
            const float x = to_picture.transformPoint(static_cast<float>(step), 0).x;
            shore = std::min(shore, std::floor(floor.transform().transformPoint(x, coast(map, x)).y - 2 * kShoreStep));
        }
        shore = std::max(0.F, shore);
        inland.emplace_back(static_cast<float>(left), 0, kStrip, shore);
        blit_part({static_cast<float>(left), shore, kStrip, screen.y - shore});
    }
    floor.flush();
    std::ranges::for_each(inland, blit_part);
    floor.flush_apart(sf::BlendNone);
}

void light_prop(const Frame& frame, const Prop& prop) {
    if (prop.kind == "lamp") {
        const float flicker = 0.85F + 0.15F * frame.pulse(2.3F, prop.at.x);
        frame.light(prop.at + Vec{11, -6}, 120, rgb(0x683810), flicker);
        frame.shine.glow(prop.at + Vec{11, -30}, both(18), faded(kLamplight, 0.85F * flicker));
        return;
    }
    if (prop.kind.ends_with("_spire") || prop.kind == "giant_mushroom") {
        const Color color = prop.kind == "rose_spire" ? rgb(0xe070d0) : rgb(0x40c0d0);
        frame.shine.glow(above(prop.at, 50 * prop.scale), both(46 * prop.scale),
                         faded(color, 0.1F + 0.1F * frame.pulse(0.2F, prop.at.x)));
        return;
    }
    const bool icy = prop.kind == "menhir" || prop.kind == "ice_shards";
    if (!icy && prop.kind != "amethyst" && prop.kind != "mushrooms") return;
    if (!frame.view.setting.field.contains(tile_at(unproject(prop.at)))) return;
    const Color color = faded(icy ? rgb(0x40b8e0) : rgb(0xa060f0), 0.25F + 0.15F * frame.pulse(0.3F, prop.at.x));
    frame.shine.glow(above(prop.at, 17 * prop.scale), both(28 * prop.scale), color);
}

}  // namespace

Landscape::Landscape(const Board& board, const gfx::Atlas& sheet)
    : map_(board.setting.map),
      sheet_(sheet),
      biome_id_(map_->look().biome()),
      biome_(biome_of(board.content(), *map_)),
      shapes_(board.setting.field, *map_),
      country_(picture_bounds(shapes_.field.size)),
      wells_(tiles_of(board.setting.field, Ground::LeyWell)),
      first_field_(field_of(*map_)) {}

void Landscape::cover(const Rect& reach) {
    // For a shaking view, and for a HUD that changes a little.
    constexpr float kMargin = 30;
    const Rect wanted = gfx::inset(reach, -kMargin);
    const Rect grown = country_holding(shapes_.field.size, country_, wanted);
    if (std::exchange(country_, grown) != grown || props_.empty())
        props_ = plant_scenery(shapes_, country_, biome_, sheet_);

    Rect needed;
    if (!country_.intersects(gfx::inset(reach, 1), needed)) return;
    const Rect held = gfx::inset(covered_, -1);
    if (held.contains(gfx::corner(needed)) && held.contains(gfx::right(needed), gfx::bottom(needed))) return;
    country_.intersects(wanted, covered_);
    first_density_ = 0;
    detailed_picture_.reset();
}

void Landscape::paint(sf::RenderTexture& picture, float density) const {
    gfx::resize(picture, sf::Vector2u{Vec{covered_.width, covered_.height} * density});
    picture.clear(sf::Color::Transparent);
    gfx::Batch batch;
    batch.begin(picture, sf::Transform{}.scale(both(density)).translate(-gfx::corner(covered_)));
    paint_ground(batch, shapes_, country_, biome_, props_, sheet_);
    batch.flush();
    picture.display();
}

void Landscape::draw_ground(gfx::Batch& floor) {
    static const auto widest = static_cast<float>(sf::Texture::getMaximumSize());
    const MapSize map = shapes_.field.size;
    const Rect usual = picture_bounds(map);
    // On the largest maps and in the tallest windows, memory matters more than the last of the sharpness.
    const float growth = std::sqrt(std::max(1.F, covered_.width * covered_.height / (usual.width * usual.height)));
    const float finest = std::min(widest / std::max(covered_.width, covered_.height),
                                  4096 * std::clamp(country_scale(map), 1.F, 1.5F) / (usual.width * growth));
    const float density = floor.pixel_scale();
    const Rect pixels = floor.transform().transformRect(covered_);
    if (first_density_ == 0 && density < finest) {
        first_density_ = density;
        paint(first_picture_, density);
        first_picture_.setSmooth(false);
    }
    if (std::abs(density - first_density_) * covered_.width < 1) {
        const Vec size{first_picture_.getSize()};
        lay_ground(floor, map, first_picture_.getTexture(), {{std::round(pixels.left), std::round(pixels.top)}, size});
        return;
    }
    if (!detailed_picture_) paint(detailed_picture_.emplace(), finest);
    lay_ground(floor, map, detailed_picture_->getTexture(), pixels);
}

void Landscape::draw(const Frame& frame, float citadel_hurt) {
    draw_water(frame);
    draw_ground(frame.floor);
    frame.lights.glow(middle_of(shapes_.field.size), Vec{1700, 900} * country_scale(shapes_.field.size),
                      biome_.sunlight);
    for (std::size_t index = 0; index < shapes_.road.size(); index += 10) {
        frame.light(above(shapes_.road[index], 16), 130, rgb(0x221c12), 0.65F);
    }
    draw_glints(frame, biome_);
    draw_ley(frame);
    draw_shifting_ley(frame);
    draw_props(frame);
    draw_gates(frame);
    for (const Tile well : wells_) draw_well(frame, project(well));
    for (const Vec pool : shapes_.pools) draw_pool(frame, pool);
    for (const Vec portal : shapes_.portals) draw_portal(frame, portal);
    for (const Landmark& citadel : shapes_.citadels) draw_citadel(frame, citadel, citadel_hurt);
}

void Landscape::draw_water(const Frame& frame) const {
    constexpr float kStrip = 80;
    constexpr float kParallax = 0.18F;
    const MapSize map = shapes_.field.size;
    const Rect visible = frame.floor.visible();
    const float drift = frame.settings.motion ? frame.clock : 0;
    // The water lies far below, so it lags behind the land as the camera moves.
    const Vec origin = gfx::centre(visible) * kParallax;
    const Sprite& ripples = frame.sprites["ground/ripples"];
    for (int strip = 0; strip <= static_cast<int>(visible.width / kStrip); ++strip) {
        const float left = visible.left + static_cast<float>(strip) * kStrip;
        const float top = std::min({coast(map, left), coast(map, left + kStrip / 2), coast(map, left + kStrip)});
        const Rect water{left, top, kStrip, gfx::bottom(visible) - top};
        if (water.height <= 0) continue;
        const std::array<Vec, 4> corners{
            {{left, top}, {left + kStrip, top}, {left + kStrip, gfx::bottom(water)}, {left, gfx::bottom(water)}}};
        draw_tiled(frame.floor, ripples, corners, origin + Vec{drift * 9, 3 * std::sin(drift)}, {1140, 930},
                   biome_.water.middle);
    }
}

void Landscape::draw_ley(const Frame& frame) const {
    const float flow = frame.settings.motion ? frame.clock : 0;
    for (std::size_t index = 0; index < shapes_.ley.size(); ++index) draw_flow(frame, shapes_.ley[index], index);
    for (const Vec spring : shapes_.springs) {
        frame.standing.add(spring.y, frame.sprites["prop/ice_shards/0"], {spring + Vec{0, 8}, both(1.5F)});
        frame.light(spring, 190, rgb(0x185070), 0.8F + 0.2F * frame.pulse(0.35F));
        frame.shine.glow(above(spring, 16), both(48), faded(kLeyLight, 0.2F + 0.15F * frame.pulse(0.35F)));
    }
    for (const Vec brink : shapes_.falls) {
        frame.floor.draw(frame.sprites["ground/fall"],
                         {.at = brink, .tint = faded(kLeyLight, 0.8F), .blend = Blend::Add});
        frame.light(brink + Vec{0, 60}, 130, rgb(0x104058));
        for (int drop = 0; drop < 4; ++drop) {
            Loop life = loop("fall", drop, flow * 0.8F);
            frame.floor.glow(brink + Vec{life.dice.about(4), 80 * life.share * life.share}, {3, 14}, gfx::kWhite);
            frame.floor.ring(brink + Vec{0, 82}, flat(8 + 34 * life.share), 1.5F, faded(kLeyLight, 1 - life.share));
        }
    }
}

void Landscape::draw_shifting_ley(const Frame& frame) {
    constexpr float kShiftSeconds = 1.2F;
    const Field& field = frame.view.setting.field;
    const float step = flows_.empty() ? 1 : (frame.clock - last_clock_) / kShiftSeconds;
    last_clock_ = frame.clock;
    flows_.resize(shapes_.shifting_ley.size());
    for (std::size_t index = 0; index < flows_.size(); ++index) {
        const auto& [crack, from, to] = shapes_.shifting_ley[index];
        float& flow = flows_[index];
        flow = std::clamp(flow + (is_ley(field[from]) && is_ley(field[to]) ? step : -step), 0.F, 1.F);
        if (flow == 0) continue;
        frame.floor.beam(crack, 38, faded(rgb(0x1a8fc8), 0.6F * flow));
        frame.floor.polyline(crack, 5, faded(rgb(0x2fb4e4), flow));
        frame.floor.polyline(crack, 1.8F, faded(rgb(0xd8ffff), flow));
        if (flow > 0.5F) draw_flow(frame, crack, shapes_.ley.size() + index);
    }
}

void Landscape::draw_props(const Frame& frame) const {
    const Rect visible = gfx::inset(frame.floor.visible(), -150);
    for (const Prop& prop : props_) {
        if (!visible.contains(prop.at)) continue;
        light_prop(frame, prop);
        if (!prop.sways) continue;
        const float lean =
            frame.settings.motion && frame.in_full_detail() ? 2.2F * (frame.pulse(0.22F, prop.at.x / 600) - 0.5F) : 0;
        frame.standing.add(prop.at.y, *prop.sprite, {prop.at, both(prop.scale), lean, prop.tint});
        frame.standing.add_screen(prop.at.y, prop.bounds());
    }
    for (Seat seat; seat.value < frame.view.players.size(); ++seat.value) {
        const HeroSeen& hero = frame.view.players[seat.value].hero;
        if (!on_field(hero)) continue;
        const Vec foot = project(frame.view.pose(hero, frame.time).at);
        draw_props_before(frame, foot, gfx::moved(frame.sprites.hero(frame.view, seat).attack.front()->box, foot));
    }
}

// Only a hero leaves the road and walks among the painted props, so their parts that cover one are drawn again.
void Landscape::draw_props_before(const Frame& frame, Vec foot, const Rect& body) const {
    for (const Prop& prop : props_) {
        if (prop.sways || prop.at.y <= foot.y) continue;
        const Rect& box = prop.sprite->box;
        const Rect whole{prop.at + gfx::corner(box) * prop.scale, Vec{box.width, box.height} * prop.scale};
        Rect over;
        if (!whole.intersects(body, over)) continue;
        const Rect shares{(over.left - whole.left) / whole.width, (over.top - whole.top) / whole.height,
                          over.width / whole.width, over.height / whole.height};
        frame.standing.add(prop.at.y, prop.sprite->part(shares), {prop.at, both(prop.scale), 0, prop.tint});
        frame.standing.add_screen(prop.at.y, prop.bounds());
    }
}

void Landscape::draw_gates(const Frame& frame) const {
    const Field& field = frame.view.setting.field;
    for (int index = 0; index < field.area(); ++index) {
        const bool sealed = field.cells[index] == Ground::Gate;
        const Tile tile = field.tile(index);
        if (!sealed && (ground_at(first_field_, tile) != Ground::Gate || field[tile] != Ground::Road)) continue;
        // A stretch that an event breaks open has a gate at each end, and none is left standing.
        const auto neighbours =
            std::ranges::count(kSides, Ground::Gate, [&](Tile side) { return ground_at(first_field_, tile + side); });
        if (map_->gates_open_wave() == 0 && neighbours > (sealed ? 1 : 0)) continue;
        const Vec foot = project(tile);
        frame.standing.add(foot.y, frame.sprites[sealed ? "gate/sealed" : "gate/open"],
                           {.at = foot, .scale = {runs_north_south(shapes_.field, tile) ? -1.F : 1.F, 1}});
        if (sealed) frame.shine.glow(above(foot, 20), both(26), faded(kCurseLight, 0.25F + 0.25F * frame.pulse(0.6F)));
    }
}

}  // namespace leyline::arcanum::front
