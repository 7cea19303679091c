#include "shared/modes/arcanum/model/codec.hpp"

#include "shared/modes/arcanum/model/commands.hpp"
#include "shared/modes/arcanum/model/figures.hpp"
#include "shared/modes/arcanum/model/limits.hpp"
#include "shared/modes/arcanum/model/mistakes.hpp"

namespace leyline::arcanum {
namespace {

constexpr std::string_view kSideLetters = "nesw";
constexpr std::size_t kMostHeldBoons = std::size_t{kMostPlayers} * kLongestList;
constexpr std::size_t kLongestRoute = 10'000;

}  // namespace

void Codec::read(const pb::Setting& in, Setting& setting) const {
    const auto* map = kind<pb::Map>(in.map());
    // What has been read before was checked against the map's size.
    require_sound(setting.map == nullptr || setting.map == map, "a change of map");
    if (map != nullptr) setting.field = field_of(*map);
    state::read_fields(*this, in, setting);
    require_sound(setting.modifiers.size() <= kMostModifiers && setting.boons.size() <= kMostHeldBoons, "the terms");
    setting.terms = terms_of(*setting.map, *setting.difficulty, setting.challenge, setting.modifiers);
}

void Codec::read(const std::string& in, const pb::Specialisation*& specialisation) const {
    specialisation = in.empty() ? nullptr : find_specialisation(board.content(), in);
    require_sound(in.empty() || specialisation != nullptr, "a specialisation");
}

void Codec::read(const std::string& in, const pb::Challenge*& challenge) const {
    challenge = find_id(board.setting.map->challenges(), in);
    require_sound(in.empty() || challenge != nullptr, "a challenge");
}

void Codec::read(const std::string& in, const pb::Spell*& spell) const {
    spell = in.empty() ? nullptr : kind<pb::Spell>(in);
    require_sound(in.empty() || spell != nullptr, "a spell");
}

void Codec::read(const std::string& in, const pb::HeroKind*& hero) const {
    hero = kind<pb::HeroKind>(in);
    require_sound(in.empty() || hero != nullptr, "a hero");
}

void Codec::write(pb::Tile& out, Tile tile) { put(out, tile); }

void Codec::read(const pb::Tile& in, Tile& tile) const {
    tile = to_tile(in);
    require_sound(board.setting.field.contains(tile), "a tile");
}

void Codec::write(pb::Spot& out, Point point) { put(out, point); }

void Codec::read(const pb::Spot& in, Point& point) const {
    point = to_point(in);
    check_place(board, point);
}

void Codec::write(std::string& out, const Field& field) {
    for (const Ground ground : field.cells) out += static_cast<char>(ground);
}

void Codec::read(const std::string& in, Field& field) const {
    const std::optional<Field> parsed = parse_field(field.size, in);
    require_sound(parsed && find_errors(*parsed, citadels_of(*board.setting.map)).empty(), "the ground");
    field = *parsed;
}

void Codec::write(pb::Route& out, const defence::Path& path) {
    put(*out.mutable_start(), tile_at(path.points.front()));
    for (std::size_t i = 1; i < path.points.size(); ++i) {
        const Tile step = tile_at(path.points[i] - path.points[i - 1]);
        *out.mutable_steps() += kSideLetters[std::ranges::find(kSides, step) - kSides.begin()];
    }
}

void Codec::read(const pb::Route& in, defence::Path& path) const {
    Tile tile = to_tile(in.start());
    require_sound(board.setting.field.contains(tile) && !in.steps().empty() && in.steps().size() <= kLongestRoute,
                  "a route");
    path.points = {centre(tile)};
    for (const char letter : in.steps()) {
        const std::size_t side = kSideLetters.find(letter);
        require_sound(side < kSides.size() && board.setting.field.contains(tile + kSides[side]), "a route");
        tile = tile + kSides[side];
        path.points.push_back(centre(tile));
    }
}

void Codec::write(pb::Anchor& out, const defence::Anchor& anchor) const {
    state::write_fields(*this, out, anchor);
    out.set_route(anchor.route);
}

void Codec::read(const pb::Anchor& in, defence::Anchor& anchor) const {
    state::read_fields(*this, in, anchor);
    anchor.route = in.route();
}

void check_place(const Board& board, Point point) {
    require_sound(
        within(point, {}, kLargestMap.width + kLargestMap.height) && board.setting.field.contains(tile_at(point)),
        "a place");
}

void check_specialisation(const Tower& tower, const pb::Specialisation* specialisation) {
    require_sound(specialisation == nullptr || find_id(tower.kind->specialisations(), specialisation->id()) != nullptr,
                  "a tower's specialisation");
}

void check_board(const Board& board) {
    const pb::Map& map = *board.setting.map;
    require_sound(std::cmp_equal(board.standing.devices_ready_at.size(), map.devices_size()), "the devices");
    for (const Hazard& hazard : board.hazards) {
        require_sound(hazard.index < (hazard.of_device ? map.devices_size() : map.events_size()), "a hazard");
    }
    for (const Tower& tower : board.towers) check_specialisation(tower, tower.specialisation);
    for (const Corpse& corpse : board.corpses) require_sound(corpse.route < board.routes.size(), "a corpse's route");
}

void check_enemy(const Board& board, const EnemyTraits& traits, std::uint32_t route) {
    require_sound(traits.kind != nullptr && traits.phase <= traits.kind->later_phases_size(), "an enemy's kind");
    require_sound(route < board.routes.size(), "an enemy's route");
}

void check_mastery(const Catalog& catalog, const Mastery& mastery) {
    require_sound(mastery.warden_rank <= warden_skills(catalog, mastery), "the Warden's rank");
    require_sound(std::ranges::equal(mastery.spells, catalog.hero(mastery.hero).spells, {}, &KnownSpell::spell),
                  "the list of spells");
    for (const KnownSpell& known : mastery.spells) require_sound(known.rank <= known.spell->skills_size(), "a spell");
}

}  // namespace leyline::arcanum
