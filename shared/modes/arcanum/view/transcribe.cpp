#include "shared/modes/arcanum/view/transcribe.hpp"

#include <fmt/format.h>

#include <bit>
#include <stdexcept>
#include <typeinfo>

#include "shared/core/text.hpp"
#include "shared/modes/arcanum/model/commands.hpp"

namespace leyline::arcanum {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Reflection;

// Leaves room to add two such numbers in 32 bits.
constexpr double kGreatestWholeNumber = 1e9;
constexpr std::string_view kSideLetters = "nesw";
constexpr std::size_t kLongestRoute = 10'000;

const FieldDescriptor* field_named(const AnyMessage& message, const char* name) {
    // Names are constants, so a name's address and a message's class stand for a field, and are quicker to look up.
    struct Known {
        const char* name = nullptr;
        const std::type_info* type = nullptr;
        const FieldDescriptor* field = nullptr;
    };
    constexpr std::size_t kSlots = 1021;
    thread_local std::array<Known, kSlots> known;
    const std::type_info* type = &typeid(message);
    Known& slot = known[(std::bit_cast<std::uintptr_t>(name) * 31 + std::bit_cast<std::uintptr_t>(type)) % kSlots];
    if (slot.name == name && slot.type == type) return slot.field;

    const FieldDescriptor* field = message.GetDescriptor()->FindFieldByName(name);
    if (field == nullptr) throw std::logic_error(fmt::format("{} has no field {}", message.GetTypeName(), name));
    slot = {name, type, field};
    return field;
}

template <typename Things>
void check_order(const Things& things) {
    const auto id_of = [](const auto& each) { return each.id.value; };
    require_sound(std::ranges::adjacent_find(things, std::greater_equal{}, id_of) == things.end(), "an order of ids");
}

}  // namespace

void require_sound(bool holds, std::string_view what) {
    if (!holds) throw std::runtime_error(fmt::format("damaged Arcanum data: {} is wrong", what));
}

FieldOut::FieldOut(AnyMessage& message, const char* name) : message_(&message), field_(field_named(message, name)) {}

void FieldOut::number(double value) const {
    // Most figures of a save are zero, as such a field already is.
    if (std::bit_cast<std::uint64_t>(value) == 0 && !field_->is_repeated() && !field_->has_presence()) return;
    const auto set = [this](auto single, auto repeated, auto number) {
        (message_->GetReflection()->*(field_->is_repeated() ? repeated : single))(message_, field_, number);
    };
    switch (field_->cpp_type()) {
        case FieldDescriptor::CPPTYPE_DOUBLE: return set(&Reflection::SetDouble, &Reflection::AddDouble, value);
        case FieldDescriptor::CPPTYPE_BOOL: return set(&Reflection::SetBool, &Reflection::AddBool, value != 0);
        case FieldDescriptor::CPPTYPE_ENUM:
            return set(&Reflection::SetEnumValue, &Reflection::AddEnumValue, static_cast<int>(value));
        default:
            return set(&Reflection::SetUInt32, &Reflection::AddUInt32,
                       static_cast<std::uint32_t>(std::clamp<double>(value, 0, UINT32_MAX)));
    }
}

void FieldOut::text(std::string_view value) const {
    const auto set = field_->is_repeated() ? &Reflection::AddString : &Reflection::SetString;
    (message_->GetReflection()->*set)(message_, field_, std::string{value});
}

AnyMessage& FieldOut::message() const {
    const Reflection& access = *message_->GetReflection();
    return field_->is_repeated() ? *access.AddMessage(message_, field_) : *access.MutableMessage(message_, field_);
}

FieldIn::FieldIn(const AnyMessage& message, const char* name, const pb::Content& content)
    : message_(&message), field_(field_named(message, name)), content_(&content) {}

bool FieldIn::present() const { return message_->GetReflection()->HasField(*message_, field_); }

int FieldIn::size() const { return message_->GetReflection()->FieldSize(*message_, field_); }

FieldIn FieldIn::entry(int index) const {
    FieldIn found = *this;
    found.index_ = index;
    return found;
}

double FieldIn::number() const {
    const auto get = [this](auto single, auto repeated) -> double {
        const Reflection& access = *message_->GetReflection();
        return index_ < 0 ? (access.*single)(*message_, field_) : (access.*repeated)(*message_, field_, index_);
    };
    const auto checked = [this](double value, bool holds) {
        require_sound(holds, field_->full_name());
        return value;
    };
    switch (field_->cpp_type()) {
        case FieldDescriptor::CPPTYPE_BOOL: return get(&Reflection::GetBool, &Reflection::GetRepeatedBool);
        case FieldDescriptor::CPPTYPE_DOUBLE: {
            const double value = get(&Reflection::GetDouble, &Reflection::GetRepeatedDouble);
            return checked(value, std::isfinite(value));
        }
        case FieldDescriptor::CPPTYPE_ENUM: {
            const double value = get(&Reflection::GetEnumValue, &Reflection::GetRepeatedEnumValue);
            return checked(value, field_->enum_type()->FindValueByNumber(static_cast<int>(value)) != nullptr);
        }
        default: {
            const double value = get(&Reflection::GetUInt32, &Reflection::GetRepeatedUInt32);
            return checked(value, value <= kGreatestWholeNumber);
        }
    }
}

std::string FieldIn::text() const {
    const Reflection& access = *message_->GetReflection();
    return index_ < 0 ? access.GetString(*message_, field_) : access.GetRepeatedString(*message_, field_, index_);
}

const AnyMessage& FieldIn::message() const {
    const Reflection& access = *message_->GetReflection();
    return index_ < 0 ? access.GetMessage(*message_, field_) : access.GetRepeatedMessage(*message_, field_, index_);
}

const AnyMessage& FieldIn::kind(const google::protobuf::Descriptor& type) const {
    const std::string id = text();
    const auto& lists = *pb::Content::descriptor();
    for (int i = 0; i < lists.field_count(); ++i) {
        if (lists.field(i)->message_type() != &type) continue;
        const FieldIn list{*content_, lists.field(i)->name().c_str(), *content_};
        for (int index = 0; index < list.size(); ++index) {
            const AnyMessage& candidate = list.entry(index).message();
            if (FieldIn{candidate, "id", *content_}.text() == id) return candidate;
        }
    }
    throw std::runtime_error(fmt::format("the content has no {} \"{}\"", type.name(), printable(id, 40)));
}

void write_field(const FieldOut& out, Ticks value) { out.number(value.count()); }

void read_field(const FieldIn& in, Ticks& value) { value = Ticks{static_cast<Ticks::rep>(in.number())}; }

void write_field(const FieldOut& out, Tile value) { put(dynamic_cast<pb::Tile&>(out.message()), value); }

void read_field(const FieldIn& in, Tile& value) {
    value = to_tile(dynamic_cast<const pb::Tile&>(in.message()));
    require_sound(Field::contains(value), "a tile");
}

// Snapshots round a point to a Spot; saves keep it exact.
void write_field(const FieldOut& out, Point value) {
    AnyMessage& message = out.message();
    if (auto* spot = dynamic_cast<pb::Spot*>(&message)) return put(*spot, value);
    FieldOut{message, "x"}.number(value.x);
    FieldOut{message, "y"}.number(value.y);
}

void read_field(const FieldIn& in, Point& value) {
    const AnyMessage& message = in.message();
    if (const auto* spot = dynamic_cast<const pb::Spot*>(&message)) {
        value = to_point(*spot);
    } else {
        value = {FieldIn{message, "x", in.content()}.number(), FieldIn{message, "y", in.content()}.number()};
    }
    require_sound(within(value, {}, kMapWidth + kMapHeight) && Field::contains(tile_at(value)), "a place");
}

void write_field(const FieldOut& out, const Field& value) {
    std::string symbols;
    for (const Ground ground : value.cells) symbols += static_cast<char>(ground);
    out.text(symbols);
}

void read_field(const FieldIn& in, Field& value) {
    const std::optional<Field> field = parse_field(in.text());
    require_sound(field && field_flaw(*field).empty(), "the ground");
    value = *field;
}

void write_field(const FieldOut& out, const combat::Path& value) {
    auto& route = dynamic_cast<pb::Route&>(out.message());
    put(*route.mutable_start(), tile_at(value.points.front()));
    for (std::size_t i = 1; i < value.points.size(); ++i) {
        const Tile step = tile_at(value.points[i] - value.points[i - 1]);
        *route.mutable_steps() += kSideLetters[std::ranges::find(kSides, step) - kSides.begin()];
    }
}

void read_field(const FieldIn& in, combat::Path& value) {
    const auto& route = dynamic_cast<const pb::Route&>(in.message());
    Tile tile = to_tile(route.start());
    require_sound(Field::contains(tile) && !route.steps().empty() && route.steps().size() <= kLongestRoute, "a route");
    value.points = {centre(tile)};
    for (const char letter : route.steps()) {
        const std::size_t side = kSideLetters.find(letter);
        require_sound(side < kSides.size() && Field::contains(tile + kSides[side]), "a route");
        tile = tile + kSides[side];
        value.points.push_back(centre(tile));
    }
}

void check_board(const Board& board) {
    require_sound(board.standing.speed >= 1 && board.standing.speed <= kTopSpeed, "the speed");
    require_sound(board.standing.party >= 1 && board.standing.party <= kMostPlayers, "the party");
    for (const Tower& tower : board.towers) require_sound(tower.tier >= 1 && tower.tier <= kTiers, "a tower's tier");
    for (const Corpse& corpse : board.corpses) require_sound(corpse.route < board.routes.size(), "a corpse's route");
    check_order(board.towers);
    check_order(board.walls);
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
