#include "server/rooms/courier.hpp"

#include "server/rooms/load_meter.hpp"
#include "shared/wire/frames.hpp"

namespace leyline::server {

Frame encode(const v1::ServerMessage& message) { return std::make_shared<const std::string>(wire::to_frame(message)); }

void Courier::send(const std::shared_ptr<Viewer>& viewer, Frame frame) {
    bags_[&viewer->home()].push_back({viewer, std::move(frame)});
}

void Courier::answer(const std::shared_ptr<Viewer>& viewer, Verdict verdict) {
    bags_[&viewer->home()].push_back(
        {viewer, nullptr, [verdict = std::move(verdict)](Viewer& to) { to.answer(verdict); }});
}

void Courier::unseat(const std::shared_ptr<Viewer>& viewer, Verdict refusal) {
    bags_[&viewer->home()].push_back(
        {viewer, nullptr, [refusal = std::move(refusal)](Viewer& to) { to.unseat(refusal); }});
}

void Courier::dispatch() {
    for (auto& [mailbox, bag] : bags_) {
        if (bag.empty()) continue;
        std::vector<Letter> next;
        next.reserve(bag.size());
        mailbox->post([letters = std::exchange(bag, std::move(next)), stopwatch = delivery_time_] {
            const auto began = thread_cpu_time();
            for (const Letter& letter : letters) {
                if (letter.frame) {
                    letter.viewer->deliver(*letter.frame);
                } else {
                    letter.errand(*letter.viewer);
                }
            }
            stopwatch->total += (thread_cpu_time() - began).count();
        });
    }
}

}  // namespace leyline::server
