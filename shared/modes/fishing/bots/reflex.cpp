#include "shared/modes/fishing/bots/reflex.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>
#include <vector>

#include "shared/core/text.hpp"
#include "shared/modes/fishing/model/struggle.hpp"

namespace leyline::fishing {
namespace {

constexpr std::array<std::string_view, 4> kStyleNames{"passive", "hold", "smart", "expert"};
constexpr std::string_view kMistakenPrefix = "as:";

constexpr double kQuickestReactionMs = 140;
constexpr double kSlowestReactionMs = 250;

// The expert's marks on the tension bar, in a plain fight.
constexpr double kCalmLimit = 0.80;
constexpr double kRestFrom = 0.60;
constexpr double kRestUntil = 0.45;

// Choosing among three grips takes longer than a bare reaction, and sometimes goes wrong.
struct Eye {
    double quickest_seconds = 0;
    double slowest_seconds = 0;
    double missed = 0;   // of prompted moves
    double misread = 0;  // of the others
};
constexpr Eye kExpertEye{0.1, 0.3, 0.04, 0.1};
constexpr Eye kSmartEye{0.4, 0.9, 0.08, 0.5};

// From the start of a tell until a mistake is noticed.
constexpr double kSoonestCorrectionSeconds = 1.2;
constexpr double kLatestCorrectionSeconds = 2.6;

Ticks reaction_delay(const Skill& skill, Random& random) {
    const double reaction_ms =
        skill.style == Style::Expert ? random.between(kQuickestReactionMs, kSlowestReactionMs) : kQuickestReactionMs;
    return nearest_ticks((reaction_ms + static_cast<double>(skill.added_lag.count())) / 1000);
}

std::vector<const pb::Move*> moves_of(const pb::Content& content, const pb::Behaviour& behaviour) {
    std::vector<const pb::Move*> moves;
    for (const pb::Pattern& pattern : behaviour.patterns()) {
        for (const std::string& id : pattern.moves()) moves.push_back(find_id(content.moves(), id));
    }
    return moves;
}

}  // namespace

// A strange move is taken for the behaviour's first that pulls, or its first that does not.
Skill mistaking_all_for(const pb::Content& content, const pb::Behaviour& behaviour) {
    const std::vector<const pb::Move*> familiar = moves_of(content, behaviour);
    Skill skill;
    for (const pb::Behaviour& other : content.behaviours()) {
        for (const pb::Move* move : moves_of(content, other)) {
            if (std::ranges::count(familiar, move) > 0) continue;
            const auto likest = std::ranges::find(familiar, move->effort(), &pb::Move::effort);
            skill.false_answers[move] = likest != familiar.end() ? (*likest)->answer() : pb::GRIP_HOLD;
        }
    }
    return skill;
}

Skill skill_named(const pb::Content& content, std::string_view name) {
    if (name.empty()) return {};
    for (std::size_t i = 0; i < kStyleNames.size(); ++i) {
        if (kStyleNames[i] == name) return {static_cast<Style>(i)};
    }
    if (name.starts_with(kMistakenPrefix)) {
        const pb::Behaviour* behaviour = find_id(content.behaviours(), name.substr(kMistakenPrefix.size()));
        if (behaviour != nullptr) return mistaking_all_for(content, *behaviour);
    }
    throw std::invalid_argument(fmt::format("unknown bot \"{}\"; fishing's bots are {}, and {}BEHAVIOUR for one of {}",
                                            printable(name), fmt::join(kStyleNames, ", "), kMistakenPrefix,
                                            list_ids(content.behaviours())));
}

std::string_view name_of(Style style) { return kStyleNames[static_cast<std::size_t>(style)]; }

Reflex::Reflex(Skill skill, Random& random)
    : skill_(std::move(skill)), delay_(reaction_delay(skill_, random)), random_(Seed{random.state()}, "signs") {}

bool Reflex::holds(const FightSeen& now) {
    if (skill_.style == Style::Passive || skill_.style == Style::Hold) return skill_.style == Style::Hold;
    if (!memory_.empty() && memory_.back().stage != now.stage) resting_ = false;
    memory_.push_back(now);
    while (memory_.size() > 1 && memory_[1].age <= now.age - delay_) memory_.pop_front();

    const FightSeen& seen = memory_.front();
    if (seen.move == nullptr) return holds_in_plain_fight(seen);
    return works_button(now.age < delay_ ? grip_ : grip_for(seen), now.age);
}

bool Reflex::holds_in_plain_fight(const FightSeen& seen) {
    if (skill_.style == Style::Smart) return !seen.pulling;
    if (!seen.pulling) return seen.bar < kCalmLimit;
    resting_ = seen.bar >= kRestFrom || (resting_ && seen.bar > kRestUntil);
    return !resting_;
}

Reflex::Reading Reflex::read_sign(const FightSeen& seen) {
    const Eye& eye = skill_.style == Style::Expert ? kExpertEye : kSmartEye;
    const auto believed = skill_.false_answers.find(seen.move);
    const pb::Grip answer = believed != skill_.false_answers.end() ? believed->second : seen.move->answer();
    const pb::Grip opposite = answer == pb::GRIP_HOLD ? pb::GRIP_LET_GO : pb::GRIP_HOLD;
    const pb::Grip mistake = seen.move->unprompted() ? opposite : grip_;
    const bool errs = random_.chance(seen.move->unprompted() ? eye.misread : eye.missed) && !skill_.faultless;
    return {seen.stage,
            seen.moves_over,
            seen.age + nearest_ticks(random_.between(eye.quickest_seconds, eye.slowest_seconds)),
            errs ? mistake : answer,
            seen.age + nearest_ticks(random_.between(kSoonestCorrectionSeconds, kLatestCorrectionSeconds)),
            answer};
}

pb::Grip Reflex::grip_for(const FightSeen& seen) {
    if (seen.stage != reading_.stage || seen.moves_over != reading_.moves_over) reading_ = read_sign(seen);
    if (seen.ease_off) return pb::GRIP_LET_GO;
    if (seen.age < reading_.read_at) return grip_;
    return seen.age < reading_.corrected_at ? reading_.first_answer : reading_.answer;
}

// Pumping begins with whichever of press and release the hand can do at once.
bool Reflex::works_button(pb::Grip grip, Ticks age) {
    if (std::exchange(grip_, grip) != grip) {
        grip_since_ = age;
        down_before_grip_ = down_;
    }
    down_ = is_down_for(grip, age - grip_since_) != (grip == pb::GRIP_PUMP && down_before_grip_);
    return down_;
}

}  // namespace leyline::fishing
