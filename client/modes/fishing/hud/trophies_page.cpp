#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "client/modes/fishing/hud/dialogs.hpp"
#include "shared/modes/fishing/model/requests.hpp"

namespace leyline::fishing::front {
namespace {

constexpr std::size_t kLeastPlaques = 9;

struct Mount {
    std::optional<Picture> fish;  // none until its water is open
    std::string name;
    std::string weight;  // empty until it is landed
    std::string story;
};

Mount boss_mount(const Hud& hud, const Water& water) {
    const ui::Dictionary& words = hud.context.words;
    const pb::Trophy* trophy = find_id(hud.progress().trophies(), water.id());
    Mount mount{.name = "? ? ?", .story = hud.words("trophies.waiting", {{"water", hud.name("water", water.id())}})};
    if (trophy == nullptr && !is_open(hud.content, hud.progress(), *water.entry)) return mount;
    mount.fish = boss_look(hud.sheet, hud.content, water).picture;
    mount.name = boss_name(words, water);
    if (trophy == nullptr) return mount;
    mount.weight = weight_words(words, trophy->best_grams());
    mount.story = hud.words(trophy->first_day().empty() ? "trophies.landed" : "trophies.landed_since",
                            {{"count", trophy->caught()}, {"day", trophy->first_day()}});
    return mount;
}

// Every boss, and then the heaviest of the other kinds.
std::vector<Mount> mounts_of(const Hud& hud) {
    std::vector<Mount> mounts;
    std::vector<std::string> mounted;
    for (const Water& water : hud.waters) {
        if (!water.boss_species) continue;
        mounts.push_back(boss_mount(hud, water));
        if (!mounts.back().weight.empty()) mounted.push_back(water.boss.species());
    }
    std::vector<const pb::Record*> records;
    for (const pb::Record& record : hud.progress().records()) {
        if (find_id(hud.content.species(), record.id()) != nullptr && !lists(mounted, record.id()))
            records.push_back(&record);
    }
    std::ranges::stable_sort(records, std::ranges::greater{}, &pb::Record::best_grams);
    for (const pb::Record* record : records) {
        if (mounts.size() >= kLeastPlaques && mounts.size() % 3 == 0) break;
        mounts.push_back(
            {fish_look(hud.sheet, hud.content, record->id()).picture, hud.name("species", record->id()),
             weight_words(hud.context.words, record->best_grams()),
             record->best_day().empty() ? "" : hud.name("water", record->best_water()) + ", " + record->best_day()});
    }
    return mounts;
}

void draw_mount(const Hud& hud, const Mount& mount, std::size_t number, gfx::Rect cell) {
    ui::Ui& ui = hud.ui;
    const gfx::Rect caption = gfx::cut_bottom(cell, 18);
    const float scale = std::min(cell.width / 224, cell.height / 120);
    const gfx::Vec middle = gfx::centre(cell);
    const bool landed = !mount.weight.empty();
    ui.batch().draw(hud.sheet["trophy/plaque"],
                    {.at = middle, .scale = gfx::both(scale), .tint = landed ? gfx::kWhite : gfx::rgb(0xb0a8a0)});
    const gfx::Rect room = gfx::around(middle - gfx::Vec{0, 8 * scale}, gfx::Vec{190, 90} * scale);
    if (mount.fish) {
        mount.fish->fit(ui.batch(), room, landed ? gfx::kWhite : gfx::faded(kSilhouette, 0.7F));
    } else {
        ui.batch().fit(ui.sprite("lock"), gfx::around(gfx::centre(room), {30, 30}));
    }
    if (landed) {
        ui::label(ui, gfx::around(middle + gfx::Vec{0, 46 * scale}, {90, 18}), mount.weight,
                  {gfx::Font::Number, 13, ui::kSepia, gfx::Align::Centre});
    }
    ui::label(ui, caption, mount.name, outlined(gfx::Font::Heading, 15, landed ? ui::kPaleGold : gfx::kParchment));
    ui::hover_area(ui, "fishing.trophy." + std::to_string(number), cell);
    ui::tooltip(ui, {.title = mount.name, .text = mount.story});
}

void draw_shelved_find(const Hud& hud, const pb::Find& find, const gfx::Rect& cell) {
    const pb::FindRecord* record = find_id(hud.progress().finds(), find.id());
    hud.ui.batch().fill({cell.left, gfx::bottom(cell) - 8, cell.width, 6}, gfx::rgb(0x4a2c18));
    hud.ui.batch().fill({cell.left, gfx::bottom(cell) - 9, cell.width, 2}, gfx::rgb(0xb88850));
    find_picture(hud.sheet, hud.content, find.id())
        .fit(hud.ui.batch(), gfx::inset(cell, 2), record != nullptr ? gfx::kWhite : gfx::faded(kSilhouette, 0.7F));
    if (record != nullptr)
        ui::draw_badge(hud.ui, {gfx::right(cell) - 14, gfx::bottom(cell) - 12}, std::to_string(record->found()));
    ui::hover_area(hud.ui, "fishing.find." + find.id(), cell);
    ui::tooltip(hud.ui, {.title = record != nullptr ? hud.name("find", find.id()) : "? ? ?",
                         .text = hud.words("trophies.finds")});
}

}  // namespace

void draw_trophies(const Hud& hud, gfx::Rect rect) {
    rect = gfx::inset(rect, 6, 4);
    hud.ui.batch().fill(gfx::inset(rect, -1.5F), gfx::rgb(0x6a4820));
    draw_cropped(hud.ui.batch(), hud.sheet["trophy/room"], rect);
    const std::vector<Mount> mounts = mounts_of(hud);
    const gfx::Rect wall{rect.left + rect.width * 0.14F, rect.top + 4, rect.width * 0.75F, rect.height - 8};
    ui::flow(hud.ui, "fishing.trophy_wall", wall, [&](gfx::Rect& rest) {
        gfx::cut_top(rest, hud.layout.compact ? 0 : 20);
        const auto in_rows = [&rest](std::size_t count, std::size_t columns, float height, const auto& draw) {
            gfx::Rect row;
            for (std::size_t at = 0; at < count; ++at) {
                if (at % columns == 0) row = gfx::cut_top(rest, height, 2);
                draw(at, gfx::cut_left(row, rest.width / static_cast<float>(columns)));
            }
        };
        in_rows(mounts.size(), hud.ui.narrow() ? 2 : 3, hud.layout.compact ? 98 : 110,
                [&](std::size_t at, const gfx::Rect& cell) { draw_mount(hud, mounts[at], at, cell); });
        in_rows(hud.content.finds().size(), hud.ui.narrow() ? 6 : 8, 56, [&](std::size_t at, const gfx::Rect& cell) {
            draw_shelved_find(hud, hud.content.finds(static_cast<int>(at)), cell);
        });
    });
}

}  // namespace leyline::fishing::front
