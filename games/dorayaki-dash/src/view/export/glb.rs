//! Writes a model as binary glTF 2.0.

use shared::scene::{Model, Transform, Vertex};
use shared::sim::math::pow;

const FRAME_RATE: f32 = 30.0;
const FLOAT: u32 = 5126;
const UNSIGNED_SHORT: u32 = 5123;
const VERTICES: &str = r#","target":34962"#;
const INDICES: &str = r#","target":34963"#;
/// By gloss, from matte to polished.
const ROUGHNESS: [f32; 3] = [0.9, 0.4, 0.15];

/// An animation.
pub struct Clip<const JOINTS: usize> {
    /// Plain words, with no quotes.
    pub name: &'static str,
    /// In seconds.
    pub duration: f32,
    /// The pose at a time in seconds.
    pub pose: Box<dyn Fn(f32) -> [Transform; JOINTS]>,
}

/// The buffer, and the JSON of a view and an accessor for each array in it.
#[derive(Default)]
struct Arrays {
    bytes: Vec<u8>,
    views: Vec<String>,
    accessors: Vec<String>,
}

impl Arrays {
    fn add(&mut self, bytes: Vec<u8>, target: &str, description: String) -> usize {
        let index = self.views.len();
        let offset = self.bytes.len();
        let length = bytes.len();
        self.views.push(format!(
            r#"{{"buffer":0,"byteOffset":{offset},"byteLength":{length}{target}}}"#
        ));
        self.accessors
            .push(format!(r#"{{"bufferView":{index},{description}}}"#));
        self.bytes.extend(bytes);
        self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
        index
    }

    fn floats<const N: usize>(
        &mut self,
        values: impl Iterator<Item = [f32; N]>,
        target: &str,
    ) -> usize {
        let values: Vec<_> = values.collect();
        let bound = |pick: fn(f32, f32) -> f32| -> [f64; N] {
            std::array::from_fn(|axis| {
                values
                    .iter()
                    .map(|value| value[axis])
                    .reduce(pick)
                    .unwrap_or(0.0)
                    .into()
            })
        };
        let kind = ["SCALAR", "VEC2", "VEC3", "VEC4"][N - 1];
        let count = values.len();
        let min = bound(f32::min);
        let max = bound(f32::max);
        let description = format!(
            r#""componentType":{FLOAT},"type":"{kind}","count":{count},"min":{min:?},"max":{max:?}"#
        );
        self.add(
            values
                .as_flattened()
                .iter()
                .flat_map(|value| value.to_le_bytes())
                .collect(),
            target,
            description,
        )
    }

    /// One primitive for each finish that it has.
    fn mesh(&mut self, name: &str, (corners, indices): (Vec<Vertex>, Vec<u16>)) -> String {
        let vertices = || corners.iter();
        let linear = |vertex: &Vertex| {
            [0, 1, 2].map(|channel| pow(f32::from(vertex.color[channel]) / 255.0, 2.2))
        };
        let position = self.floats(vertices().map(|vertex| vertex.position.into()), VERTICES);
        let normal = self.floats(vertices().map(|vertex| vertex.normal.into()), VERTICES);
        let color = self.floats(vertices().map(linear), VERTICES);
        let finish =
            |triangle: &[u16]| (corners[usize::from(triangle[0])].gloss * 2.0).round() as usize;
        let primitives = (0..ROUGHNESS.len()).filter_map(|material| {
            let triangles = indices.chunks(3).filter(|triangle| finish(triangle) == material);
            let bytes: Vec<_> = triangles.flatten().flat_map(|index| index.to_le_bytes()).collect();
            let description = format!(r#""componentType":{UNSIGNED_SHORT},"type":"SCALAR","count":{}"#, bytes.len() / 2);
            let indices = (!bytes.is_empty()).then(|| self.add(bytes, INDICES, description))?;
            Some(format!(
                r#"{{"attributes":{{"POSITION":{position},"NORMAL":{normal},"COLOR_0":{color}}},"indices":{indices},"material":{material}}}"#
            ))
        });
        format!(r#"{{"name":"{name}","primitives":[{}]}}"#, list(primitives))
    }

    fn animation<const JOINTS: usize>(&mut self, clip: &Clip<JOINTS>) -> String {
        let frames = (clip.duration * FRAME_RATE).ceil().max(1.0) as u32;
        let times = || (0..=frames).map(|frame| clip.duration * frame as f32 / frames as f32);
        let poses: Vec<_> = times()
            .map(|time| (clip.pose)(time).map(Transform::decompose))
            .collect();
        let input = self.floats(times().map(|time| [time]), "");
        let mut samplers = Vec::new();
        let mut channels = Vec::new();
        for node in 0..JOINTS {
            let outputs = [
                (
                    "scale",
                    self.floats(poses.iter().map(|pose| pose[node].0.into()), ""),
                ),
                (
                    "rotation",
                    self.floats(poses.iter().map(|pose| pose[node].1), ""),
                ),
                (
                    "translation",
                    self.floats(poses.iter().map(|pose| pose[node].2.into()), ""),
                ),
            ];
            for (path, output) in outputs {
                channels.push(format!(
                    r#"{{"sampler":{},"target":{{"node":{node},"path":"{path}"}}}}"#,
                    samplers.len()
                ));
                samplers.push(format!(r#"{{"input":{input},"output":{output}}}"#));
            }
        }
        format!(
            r#"{{"name":"{}","samplers":[{}],"channels":[{}]}}"#,
            clip.name,
            list(samplers),
            list(channels)
        )
    }
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(",")
}

/// A `.glb` file of the model, tessellated to within `tolerance`, at rest in its first clip's first pose.
pub fn encode<const JOINTS: usize>(
    model: &Model<JOINTS>,
    tolerance: f32,
    clips: &[Clip<JOINTS>],
) -> Vec<u8> {
    let mut arrays = Arrays::default();
    let mut meshes = Vec::new();
    let rest = clips
        .first()
        .map_or([Transform::IDENTITY; JOINTS], |clip| (clip.pose)(0.0));
    let children = |parent| {
        (0..JOINTS)
            .filter(|&index| model.0[index].parent == parent)
            .collect::<Vec<_>>()
    };
    let nodes = list(model.0.iter().zip(rest).enumerate().map(|(index, (joint, transform))| {
        let (scale, rotation, translation) = transform.decompose();
        let name = joint.name;
        let scale = scale.to_array();
        let translation = translation.to_array();
        let mut node = format!(r#"{{"name":"{name}","scale":{scale:?},"rotation":{rotation:?},"translation":{translation:?}"#);
        if let Some(mesh) = joint.mesh {
            node += &format!(r#","mesh":{}"#, meshes.len());
            meshes.push(arrays.mesh(name, mesh.triangles(tolerance)));
        }
        match children(Some(index)) {
            none if none.is_empty() => node + "}",
            children => format!(r#"{node},"children":{children:?}}}"#),
        }
    }));
    let animations = match list(clips.iter().map(|clip| arrays.animation(clip))) {
        none if none.is_empty() => none,
        some => format!(r#""animations":[{some}],"#),
    };
    let materials = ROUGHNESS.map(|roughness| {
        format!(
            r#"{{"pbrMetallicRoughness":{{"metallicFactor":0,"roughnessFactor":{roughness}}}}}"#
        )
    });
    let mut json = format!(
        r#"{{"asset":{{"version":"2.0","generator":"Pocket Arcade"}},"scene":0,"scenes":[{{"nodes":{:?}}}],"nodes":[{nodes}],"meshes":[{}],"materials":[{}],{animations}"accessors":[{}],"bufferViews":[{}],"buffers":[{{"byteLength":{}}}]}}"#,
        children(None), list(meshes), list(materials), list(arrays.accessors), list(arrays.views), arrays.bytes.len(),
    ).into_bytes();
    json.resize(json.len().next_multiple_of(4), b' ');

    let length = |bytes: usize| (bytes as u32).to_le_bytes();
    let whole = length(28 + json.len() + arrays.bytes.len());
    [
        b"glTF",
        &length(2),
        &whole,
        &length(json.len()),
        b"JSON",
        &json[..],
        &length(arrays.bytes.len()),
        b"BIN\0",
        &arrays.bytes,
    ]
    .concat()
}
