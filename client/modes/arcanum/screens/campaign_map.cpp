#include "client/modes/arcanum/screens/campaign_map.hpp"

#include <fmt/format.h>

#include "client/ui/widgets.hpp"

namespace leyline::arcanum::front {
namespace {

// The places lie in this much of the painting's width.
constexpr float kSettledWidth = 930;
constexpr float kLargestLandmark = 150;

struct Place {
    const pb::Map* map = nullptr;
    const gfx::Sprite* landmark = nullptr;
    gfx::Rect rect;
    bool open = false;
    float widest_name = 0;

    [[nodiscard]] gfx::Vec foot() const { return {gfx::centre(rect).x, gfx::bottom(rect)}; }
};

// On all difficulties together.
std::uint32_t stars_on(const CampaignMap& realm, const pb::Map& map) {
    std::uint32_t stars = 0;
    for (const pb::Difficulty& difficulty : realm.content.difficulties()) {
        stars += record_of(realm.progress, map.id(), difficulty.id()).stars();
    }
    return stars;
}

// Where it leaves some of the canvas bare, it lies with a gilt edge on a dim and larger copy of itself.
void draw_painting(ui::Ui& ui, const gfx::Sprite& painting, const gfx::Rect& place, gfx::Color tint) {
    gfx::Batch& batch = ui.batch();
    const gfx::Rect& canvas = ui.canvas();
    const gfx::Rect reach = gfx::inset(place, -1);
    if (!reach.contains(gfx::corner(canvas)) || !reach.contains(gfx::right(canvas), gfx::bottom(canvas))) {
        const float cover = std::max(canvas.width / place.width, canvas.height / place.height);
        batch.stretch(painting, gfx::around(gfx::centre(canvas), gfx::Vec{place.width, place.height} * cover),
                      gfx::rgb(0x585c80));
        batch.fill(gfx::inset(place, -7), gfx::faded(gfx::kInk, 0.7F));
        batch.fill(gfx::inset(place, -3), gfx::kGold);
    }
    batch.stretch(painting, place, tint);
}

// Lights march along a trail that is open.
void draw_trail(ui::Ui& ui, const Place& from, const Place& to) {
    const gfx::Vec start = from.foot();
    const gfx::Vec way = to.foot() - start;
    const gfx::Vec bend = gfx::Vec{-way.y, way.x} * 0.5F;
    const int steps = static_cast<int>(gfx::length(way) / 16);
    for (int step = 0; step < steps; ++step) {
        const float share =
            (static_cast<float>(step) + (to.open ? std::fmod(ui.time(), 1.F) : 0)) / static_cast<float>(steps);
        const gfx::Vec at = start + way * share + bend * share * (1 - share);
        ui.batch().disc(at, {4.5F, 4}, gfx::faded(gfx::kInk, 0.8F));
        ui.batch().disc(at, {3, 2.5F}, to.open ? ui::kPaleGold : gfx::rgb(0x77748c));
        if (to.open) ui.batch().glow(at, {11, 10}, gfx::faded(gfx::kGold, 0.6F));
    }
}

bool draw_place(ui::Ui& ui, const CampaignMap& realm, const Place& place, bool chosen) {
    gfx::Batch& batch = ui.batch();
    const std::string name = realm.words.name("map", place.map->id());
    const float snug =
        std::min(place.widest_name, ui.typesetter().measure(name, ui.heading(16)).x + (place.open ? 18 : 40));
    gfx::Rect plate = gfx::around(place.foot(), ui.compact() ? gfx::Vec{snug, 24} : gfx::Vec{184, 32});
    plate.left = std::max(2.F, std::min(plate.left, ui.canvas().width - plate.width - 2));
    const gfx::Rect area{plate.left, place.rect.top, plate.width, place.rect.height + plate.height + 10};
    const ui::Response response = ui.interact("map." + place.map->id(), area);
    const float glow = chosen ? 0.7F + 0.3F * throb(ui) : response.glow * 0.6F;
    batch.glow(gfx::centre(place.rect), {place.rect.width * 0.85F, place.rect.height * 0.8F},
               gfx::faded(gfx::kGold, glow * 0.7F));
    batch.stretch(*place.landmark, place.rect, place.open ? gfx::kWhite : gfx::rgb(0x9a98b4));

    const gfx::Color face = place.open ? gfx::rgb(0x2c3458) : ui::kGrey;
    ui::draw_plate(ui, plate, chosen ? ui::kRed : face, glow);
    ui.set_skin(ui::Skin::Navy);
    ui::icon_label(ui, gfx::inset(plate, 8, 0), place.open ? nullptr : &ui.sprite("lock"), name, ui.heading(16));
    if (place.open) {
        const gfx::Rect tag = gfx::around(place.foot() + gfx::Vec{0, plate.height / 2 + 11}, {70, 22});
        ui::nine_slice(batch, ui.sprite("badge"), tag);
        ui::icon_label(ui, tag, &ui.sprite("star"),
                       fmt::format("{} / {}", stars_on(realm, *place.map), 3 * realm.content.difficulties_size()),
                       ui.number(15, gfx::Align::Centre));
        gfx::Rect badge = gfx::around({gfx::right(tag) + 12, gfx::centre(tag).y}, {22, 22});
        for (const pb::Challenge& challenge : place.map->challenges()) {
            if (!has_won(realm.progress, *place.map, challenge) || badge.left > gfx::right(plate)) continue;
            batch.fit(realm.pictures.icon("symbol/challenge"), badge);
            badge.left += 20;
        }
    }
    return response.clicked;
}

}  // namespace

const pb::Map* CampaignMap::draw(ui::Ui& ui, std::size_t page, const pb::Map* chosen) const {
    const gfx::Rect& canvas = ui.canvas();
    const gfx::Sprite& painting = pictures.lore()["realm"];
    // The names keep their size, so on a compact canvas the painting loses its top and foot to keep them apart.
    const float shown_height = painting.box.height * (ui.compact() ? 0.8F : 1);
    const float scale = std::min((canvas.width - panel_width) / kSettledWidth, canvas.height / shown_height);
    const float centred = (canvas.width - painting.box.width * scale) / 2;
    const float clear_of_panel = canvas.width - panel_width - kSettledWidth * scale;
    const gfx::Vec corner{std::max(0.F, std::min(centred, clear_of_panel)),
                          (canvas.height - painting.box.height * scale) / 2};
    const int number = std::ranges::find(sites, page, &MapSite::page)->painting;
    const gfx::Sprite* own = pictures.lore().find(fmt::format("realm/{}", number));
    // Maps that were placed automatically have nothing to do with what is painted, so it steps back.
    draw_painting(ui, own != nullptr ? *own : painting,
                  {corner, gfx::Vec{painting.box.width, painting.box.height} * scale},
                  number > 0 ? gfx::kWhite : gfx::rgb(0x8c90ac));

    std::vector<Place> places;
    for (const MapSite& site : sites) {
        if (site.page != page) continue;
        const gfx::Sprite& landmark = pictures.landmark(*site.map);
        gfx::Vec size{landmark.box.width, landmark.box.height};
        size *= scale * std::min(1.F, kLargestLandmark / std::max(size.x, size.y));
        const gfx::Rect rect{corner + site.foot * scale - gfx::Vec{size.x / 2, size.y}, size};
        places.push_back({site.map, &landmark, rect, is_open(progress, *site.map),
                          number > 0 ? canvas.width : kSitePitch * scale - 6});
    }
    for (const Place& place : places) {
        const auto before =
            std::ranges::find(places, place.map->after(), [](const Place& each) { return each.map->id(); });
        if (before != places.end()) draw_trail(ui, *before, place);
    }
    const pb::Map* clicked = nullptr;
    for (const Place& place : places) {
        if (draw_place(ui, *this, place, place.map == chosen)) clicked = place.map;
    }
    return clicked;
}

}  // namespace leyline::arcanum::front
