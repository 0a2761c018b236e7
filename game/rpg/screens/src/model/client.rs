//! One chat completion, over the OpenAI-compatible API.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use game_host::screens::date;
use serde_json::{Value, json};
use ureq::{
    Agent, Body,
    http::{Response, header},
    tls::TlsConfig,
};

use super::{Endpoint, Failure};

const LARGEST_REPLY: u64 = 256 * 1024;
/// For a 429 that does not say how long to wait.
const USUAL_PAUSE: u64 = 10;
const LONGEST_PAUSE: u64 = 24 * 60 * 60;
/// Models that refuse `max_tokens` count their hidden reasoning against the limit.
const TOKENS_WITH_REASONING: u32 = 4096;

pub struct Question {
    pub instructions: String,
    pub matter: String,
    /// What the answer must conform to, if it is JSON.
    pub schema: Option<Value>,
    pub max_tokens: u32,
    pub temperature: f64,
}

#[derive(Clone)]
pub struct Client {
    agent: Agent,
    endpoint: Endpoint,
    dialect: Dialect,
    silent_until: Option<Instant>,
}

/// The optional parts of a request that this server has not refused.
#[derive(Clone, Copy)]
struct Dialect {
    takes_schema: bool,
    takes_sampling: bool,
}

impl Client {
    pub fn new(endpoint: Endpoint) -> Self {
        #[allow(deprecated, reason = "ring lacks only post-quantum key exchange, and builds fast")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let mut config = Agent::config_builder()
            .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(provider).build())
            .http_status_as_error(false)
            // The player's words and key go to the address that was named, and to no other.
            .max_redirects(0)
            // No connection is kept open, since servers close one while the player is still
            // thinking.
            .max_idle_connections(0);
        if endpoint.is_on_this_machine() {
            config = config.proxy(None);
        }
        let dialect = Dialect { takes_schema: true, takes_sampling: true };
        Self { agent: config.build().into(), endpoint, dialect, silent_until: None }
    }

    /// Blocks for no longer than the endpoint's timeout.
    pub fn ask(&mut self, question: &Question) -> Result<String, Failure> {
        let now = Instant::now();
        if let Some(until) = self.silent_until.filter(|&until| until > now) {
            return Err(Failure::RateLimited { seconds: (until - now).as_secs() + 1 });
        }
        let (deadline, mut dialect) = (now + self.endpoint.timeout, self.dialect);
        loop {
            let mut response = self.post(&self.request(question, dialect), deadline)?;
            if let Some(seconds) = pause_asked_for(&response) {
                self.silent_until = Some(Instant::now() + Duration::from_secs(seconds));
                return Err(Failure::RateLimited { seconds });
            }
            let status = response.status();
            let body = response.body_mut().with_config().limit(LARGEST_REPLY).read_to_vec();
            if status.is_success() {
                self.dialect = dialect;
                return self.answer_in(&body?);
            }
            // A complaint is never shown: it may quote the key.
            let complaint = String::from_utf8_lossy(&body.unwrap_or_default()).into_owned();
            let plainer = dialect.after(status.as_u16(), &complaint, question);
            dialect = plainer.ok_or(Failure::Status(status.as_u16()))?;
        }
    }

    fn request(&self, question: &Question, dialect: Dialect) -> Value {
        let mut request = json!({
            "model": self.endpoint.model,
            "messages": [
                { "role": "system", "content": question.instructions },
                { "role": "user", "content": question.matter },
            ],
            "stream": false,
        });
        if dialect.takes_sampling {
            request["max_tokens"] = question.max_tokens.into();
            request["temperature"] = question.temperature.into();
        } else {
            request["max_completion_tokens"] = TOKENS_WITH_REASONING.into();
        }
        if let Some(schema) = question.schema.as_ref().filter(|_| dialect.takes_schema) {
            request["response_format"] = json!({
                "type": "json_schema",
                "json_schema": { "name": "answer", "strict": true, "schema": schema },
            });
        }
        request
    }

    fn post(&self, request: &Value, deadline: Instant) -> Result<Response<Body>, Failure> {
        let left = deadline.checked_duration_since(Instant::now()).ok_or(Failure::TimedOut)?;
        let post = self.agent.post(&self.endpoint.url).content_type("application/json");
        let mut post = post.config().timeout_global(Some(left)).build();
        if let Some(key) = &self.endpoint.key {
            let value = header::HeaderValue::from_str(&format!("Bearer {key}"));
            let mut value = value.or(Err(Failure::BadKey))?;
            value.set_sensitive(true);
            post = post.header(header::AUTHORIZATION, value);
        }
        Ok(post.send(request.to_string())?)
    }

    fn answer_in(&self, body: &[u8]) -> Result<String, Failure> {
        let completion: Value = serde_json::from_slice(body).or(Err(Failure::Malformed))?;
        let choice = &completion["choices"][0];
        if matches!(choice["finish_reason"].as_str(), Some("length" | "content_filter")) {
            return Err(Failure::CutShort);
        }
        let content = choice["message"]["content"].as_str().ok_or(Failure::Malformed)?;
        // Some servers leave a model's reasoning in front of its answer.
        let answer = content.rsplit("</think>").next().unwrap_or(content);
        match self.endpoint.quotes_key(answer) {
            true => Err(Failure::Unfit),
            false => Ok(answer.trim().to_owned()),
        }
    }
}

impl Endpoint {
    fn quotes_key(&self, text: &str) -> bool {
        // A shorter key is a placeholder for a local server, such as "none", and may appear in any
        // answer.
        const SHORTEST_SECRET: usize = 8;
        self.key.as_ref().is_some_and(|key| key.len() >= SHORTEST_SECRET && text.contains(key))
    }
}

impl Dialect {
    /// What to try after a refusal, if leaving something out may help.
    fn after(self, status: u16, complaint: &str, question: &Question) -> Option<Self> {
        let names = |fields: [&str; 2]| fields.iter().any(|field| complaint.contains(field));
        let is_bad_request = matches!(status, 400 | 422);
        if self.takes_sampling && is_bad_request && names(["max_tokens", "temperature"]) {
            return Some(Self { takes_sampling: false, ..self });
        }
        let may_be_schema = is_bad_request || names(["response_format", "json_schema"]);
        (self.takes_schema && question.schema.is_some() && may_be_schema)
            .then_some(Self { takes_schema: false, ..self })
    }
}

impl From<ureq::Error> for Failure {
    fn from(error: ureq::Error) -> Self {
        match error {
            ureq::Error::Timeout(_) => Self::TimedOut,
            ureq::Error::BodyExceedsLimit(_) => Self::TooLong,
            ureq::Error::Protocol(_) | ureq::Error::LargeResponseHeader(..) => Self::Malformed,
            ureq::Error::Io(cause) if cause.kind() == std::io::ErrorKind::UnexpectedEof => {
                Self::CutShort
            }
            _ => Self::Unreachable,
        }
    }
}

fn pause_asked_for(response: &Response<Body>) -> Option<u64> {
    let header = response.headers().get(header::RETRY_AFTER).and_then(|it| it.to_str().ok());
    let asked = header.and_then(|value| seconds_until(value, date::now()));
    match response.status().as_u16() {
        429 => Some(asked.unwrap_or(USUAL_PAUSE)),
        503 => asked,
        _ => None,
    }
}

/// `Retry-After` holds a number of seconds or a date.
fn seconds_until(retry_after: &str, now: u64) -> Option<u64> {
    let of_date = || {
        let then = chrono::DateTime::parse_from_rfc2822(retry_after).ok()?.timestamp();
        Some(u64::try_from(then).ok()?.saturating_sub(now))
    };
    Some(retry_after.trim().parse().ok().or_else(of_date)?.min(LONGEST_PAUSE))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn retry_after_is_seconds_or_a_date_and_never_more_than_a_day() {
        let minute = "Thu, 01 Jan 1970 00:01:00 GMT";
        assert_eq!([15, 90].map(|now| seconds_until(minute, now)), [Some(45), Some(0)]);
        assert_eq!(seconds_until("120", 0), Some(120));
        assert_eq!(seconds_until(&u64::MAX.to_string(), 0), Some(86_400));
        assert_eq!(seconds_until("soon", 0), None);
    }
}
