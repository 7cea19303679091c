#include "server/rooms/outbox.hpp"

#include "server/rooms/load_meter.hpp"
#include "shared/wire/frames.hpp"

namespace leyline::server {

Frame encode(const v1::ServerMessage& message) { return wire::to_frame(message); }

void Outbox::send(const std::shared_ptr<Viewer>& viewer, std::string_view frame) {
    Batch& batch = batches_[&viewer->home()];
    batch.deliveries.push_back({viewer, frame.size()});
    batch.frames += frame;
}

void Outbox::answer(const std::shared_ptr<Viewer>& viewer, Verdict verdict) {
    batches_[&viewer->home()].deliveries.push_back(
        {viewer, 0, [verdict = std::move(verdict)](Viewer& to) { to.answer(verdict); }});
}

void Outbox::unseat(const std::shared_ptr<Viewer>& viewer, Verdict refusal) {
    batches_[&viewer->home()].deliveries.push_back(
        {viewer, 0, [refusal = std::move(refusal)](Viewer& to) { to.unseat(refusal); }});
}

void Outbox::note_mode(const std::shared_ptr<Viewer>& viewer, std::string mode) {
    batches_[&viewer->home()].deliveries.push_back(
        {viewer, 0, [mode = std::move(mode)](Viewer& to) { to.note_mode(mode); }});
}

void Outbox::dispatch() {
    for (auto& [mailbox, batch] : batches_) {
        if (batch.deliveries.empty()) continue;
        Batch next;
        next.deliveries.reserve(batch.deliveries.size());
        mailbox->post([sent = std::exchange(batch, std::move(next)), stopwatch = delivery_time_] {
            const auto began = thread_cpu_time();
            for (const Delivery& delivery : sent.deliveries) __builtin_prefetch(delivery.viewer.get());
            for (std::string_view frames = sent.frames; const Delivery& delivery : sent.deliveries) {
                if (delivery.call) {
                    delivery.call(*delivery.viewer);
                } else {
                    delivery.viewer->deliver(frames.substr(0, delivery.length));
                    frames.remove_prefix(delivery.length);
                }
            }
            stopwatch->total += (thread_cpu_time() - began).count();
        });
    }
}

}  // namespace leyline::server
