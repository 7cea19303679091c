#include "shared/modes/arcanum/model/codec.hpp"

#include "shared/modes/arcanum/model/commands.hpp"
#include "shared/modes/arcanum/model/mistakes.hpp"

namespace leyline::arcanum {
namespace {

constexpr std::string_view kSideLetters = "nesw";
constexpr std::size_t kLongestRoute = 10'000;

}  // namespace

void Codec::read(const pb::Setting& in, Setting& setting) const {
    const auto* map = kind<pb::Map>(in.map());
    // What has been read before was checked against the map's size.
    require_sound(setting.map == nullptr || setting.map == map, "a change of map");
    if (map != nullptr) setting.field = field_of(*map);
    state::read_fields(*this, in, setting);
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

void Codec::read(const std::string& in, Field& field) {
    const std::optional<Field> parsed = parse_field(field.size, in);
    require_sound(parsed && find_errors(*parsed).empty(), "the ground");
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

void check_board(const Board& board) {
    for (const Corpse& corpse : board.corpses) require_sound(corpse.route < board.routes.size(), "a corpse's route");
}

void check_enemy(const Board& board, const EnemyTraits& traits, std::uint32_t route) {
    require_sound(traits.kind != nullptr && traits.phase <= traits.kind->later_phases_size(), "an enemy's kind");
    require_sound(route < board.routes.size(), "an enemy's route");
}

void check_mastery(const pb::Content& content, const Mastery& mastery) {
    require_sound(mastery.warden_rank <= content.archmage().skills_size(), "the Warden's rank");
    require_sound(std::cmp_equal(mastery.spells.size(), content.spells_size()), "the list of spells");
    for (int i = 0; i < content.spells_size(); ++i) {
        const KnownSpell& known = mastery.spells[i];
        require_sound(known.spell == &content.spells(i) && known.rank <= known.spell->skills_size(), "a spell");
    }
}

}  // namespace leyline::arcanum
