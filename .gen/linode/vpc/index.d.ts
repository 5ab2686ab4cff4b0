import { Construct } from 'constructs';
import * as cdktf from 'cdktf';
export interface VpcConfig extends cdktf.TerraformMetaArguments {
    readonly description?: string;
    readonly label: string;
    readonly region: string;
}
export declare class Vpc extends cdktf.TerraformResource {
    static readonly tfResourceType = "linode_vpc";
    static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider): cdktf.ImportableResource;
    constructor(scope: Construct, id: string, config: VpcConfig);
    get created(): string;
    private _description?;
    get description(): string;
    set description(value: string);
    resetDescription(): void;
    get descriptionInput(): string;
    get id(): string;
    private _label?;
    get label(): string;
    set label(value: string);
    get labelInput(): string;
    private _region?;
    get region(): string;
    set region(value: string);
    get regionInput(): string;
    get updated(): string;
    protected synthesizeAttributes(): {
        [name: string]: any;
    };
    protected synthesizeHclAttributes(): {
        [name: string]: any;
    };
}
