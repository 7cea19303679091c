// What a server can show a client. A view may refuse it with std::runtime_error, and nothing worse.
#include "tests/fuzz/targets/samples.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace leyline::fuzz {
namespace {

// With the top bit of the choice, the parts follow a sound keyframe.
constexpr std::size_t kAfterKeyframe = 128;

void view_snapshots(std::string_view bytes) {
    const Input input{bytes};
    const Sample& start = sample(input.choice % kAfterKeyframe);
    const auto viewer = start.rules->make_bot({});
    if (input.choice >= kAfterKeyframe) viewer->see(start.snapshots.front());
    try {
        v1::Snapshot snapshot;
        for (const std::string_view part : input.parts()) {
            if (snapshot.ParseFromString(std::string{part})) viewer->see(snapshot);
        }
    } catch (const std::runtime_error&) {
        return;
    }
}

std::vector<std::string> snapshot_seeds() {
    std::vector<std::string> seeds;
    for (std::size_t choice = 0; choice < samples().size(); ++choice) {
        std::vector<std::string> parts;
        for (const v1::Snapshot& snapshot : sample(choice).snapshots) parts.push_back(snapshot.SerializeAsString());
        seeds.push_back(make_input(choice, parts));
        seeds.push_back(make_input(choice + kAfterKeyframe, {parts.begin() + 1, parts.end()}));
    }
    return seeds;
}

}  // namespace

Target snapshots_target() { return {"snapshots", view_snapshots, snapshot_seeds}; }

}  // namespace leyline::fuzz
